; RUN: minillc -mcpu=sm_80 %s

@ping = addrspace(1) global ptr addrspace(1) @pong
@pong = addrspace(1) global ptr addrspace(1) @ping
@ring = internal global { i32, ptr } { i32 3, ptr @ring }
@odd = addrspace(1) global <{ i8, ptr }> <{ i8 1, ptr getelementptr (i8, ptr @text, i64 2) }>
@text = private constant [6 x i8] c"hello\00"
@bits = addrspace(4) constant <8 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 1>
@wide = weak addrspace(1) global i96 -2
@ratio = addrspace(1) global float 0.5
@tile = internal addrspace(3) global [64 x float] poison
@dynamic = external addrspace(3) global [0 x i32]
@second_half = internal alias i32, getelementptr (i8, ptr addrspace(1) @wide, i64 4)

define i1 @follow_cycles() {
  %p = load ptr addrspace(1), ptr addrspace(1) @ping
  %same = icmp eq ptr addrspace(1) %p, @pong
  %link = getelementptr inbounds i8, ptr @ring, i64 8
  %q = load ptr, ptr %link
  %three = load i32, ptr %q
  %right = icmp eq i32 %three, 3
  %both = and i1 %same, %right
  ret i1 %both
}

define i8 @follow_unaligned() {
  %at = getelementptr inbounds i8, ptr addrspace(1) @odd, i64 1
  %p = load ptr, ptr addrspace(1) %at, align 1
  %c = load i8, ptr %p
  %b = load i8, ptr addrspace(4) @bits
  %r = add i8 %c, %b
  ret i8 %r
}

define i32 @through_alias() {
  %r = load i32, ptr addrspace(1) @second_half
  ret i32 %r
}
