; RUN: minillc -mcpu=sm_80 %s

@table = constant [2 x ptr] [ptr @negate, ptr @"twice.i8"]
@other_name = alias i8 (i8), ptr @negate
@launch = alias void (ptr addrspace(1)), ptr @outer

define signext i8 @negate(i8 signext %x) {
  %r = sub i8 0, %x
  ret i8 %r
}

define internal signext i8 @"twice.i8"(i8 signext %x) {
  %r = add i8 %x, %x
  ret i8 %r
}

define i32 @through_table(i1 %which, i8 %x) {
  %i = zext i1 %which to i64
  %at = getelementptr inbounds ptr, ptr @table, i64 %i
  %f = load ptr, ptr %at
  %r = call signext i8 %f(i8 signext %x)
  %wide = sext i8 %r to i32
  ret i32 %wide
}

define { i1, <3 x half>, i24 } @odd_shapes({} %nothing, <8 x i1> %bits, <3 x half> %v, i24 %n) {
  %bit = extractelement <8 x i1> %bits, i32 5
  %a = insertvalue { i1, <3 x half>, i24 } poison, i1 %bit, 0
  %b = insertvalue { i1, <3 x half>, i24 } %a, <3 x half> %v, 1
  %c = insertvalue { i1, <3 x half>, i24 } %b, i24 %n, 2
  ret { i1, <3 x half>, i24 } %c
}

define i1 @calls_odd_shapes(<8 x i1> %bits) {
  %all = call { i1, <3 x half>, i24 } @odd_shapes({} poison, <8 x i1> %bits, <3 x half> splat (half 1.0), i24 -1)
  %bit = extractvalue { i1, <3 x half>, i24 } %all, 0
  ret i1 %bit
}

define ptx_kernel void @inner(ptr addrspace(1) %out) "nvvm.maxntid"="128,2" "nvvm.minctasm"="2" {
  store i32 7, ptr addrspace(1) %out
  ret void
}

define internal ptx_kernel void @outer(ptr addrspace(1) %out) {
  call void @inner(ptr addrspace(1) %out)
  ret void
}

declare i32 @variadic(i32, ...)

define i32 @calls_variadic(i8 %x, double %y) {
  %r = call i32 (i32, ...) @variadic(i32 2, i8 %x, double %y)
  ret i32 %r
}
