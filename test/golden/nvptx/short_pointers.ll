; RUN: minillc -mcpu=sm_80 %s
; RUN: minillc -mcpu=sm_80 -O0 %s
; Pointers to shared, constant and local memory have 32 bits: in structs, parameters, casts and initialisers.
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

%view = type { ptr addrspace(3), i32, i32 }

@tile = internal addrspace(3) global [4 x i32] poison
@primes = addrspace(4) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
@third = addrspace(1) global ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @primes, i32 2)
@mixed = addrspace(1) global { ptr addrspace(4), ptr } { ptr addrspace(4) @primes, ptr addrspacecast (ptr addrspace(4) @primes to ptr) }

; EXPECT: --kernel fields i32[]=0,7,9,0 => arg0: i32[]=0,7,9,9
define ptx_kernel void @fields(ptr addrspace(1) %p) {
  %last = getelementptr %view, ptr addrspace(1) %p, i64 0, i32 2
  %next = getelementptr %view, ptr addrspace(1) %p, i64 1
  %v = load i32, ptr addrspace(1) %last
  store i32 %v, ptr addrspace(1) %next
  ret void
}

; EXPECT: --kernel initialisers i32[3] => arg0: i32[]=5,2,2
define ptx_kernel void @initialisers(ptr addrspace(1) %out) {
  %a = load ptr addrspace(4), ptr addrspace(1) @third
  %both = load { ptr addrspace(4), ptr }, ptr addrspace(1) @mixed
  %b = extractvalue { ptr addrspace(4), ptr } %both, 0
  %c = extractvalue { ptr addrspace(4), ptr } %both, 1
  %x = load i32, ptr addrspace(4) %a
  %y = load i32, ptr addrspace(4) %b
  %z = load i32, ptr %c
  %one = insertvalue [3 x i32] poison, i32 %x, 0
  %two = insertvalue [3 x i32] %one, i32 %y, 1
  %all = insertvalue [3 x i32] %two, i32 %z, 2
  store [3 x i32] %all, ptr addrspace(1) %out
  ret void
}

define internal void @increment(ptr %flat, ptr addrspace(3) %shared, ptr byval([2 x i32]) %steps, i32 %i) noinline {
  %local = addrspacecast ptr %flat to ptr addrspace(5)
  %at = getelementptr inbounds i32, ptr %steps, i32 %i
  %step = load i32, ptr %at
  %v = load i32, ptr addrspace(5) %local
  %r = add i32 %v, %step
  store i32 %r, ptr addrspace(3) %shared
  ret void
}

; Each thread has a stack of its own, so one's stackrestore frees nothing of another's.
; EXPECT: --kernel stack --block 2 i32[]=10,20 i32=1 => arg0: i32[]=10,23
define ptx_kernel void @stack(ptr addrspace(1) %p, i32 %n) {
entry:
  %steps = alloca [2 x i32]
  store [2 x i32] [i32 2, i32 3], ptr %steps
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr addrspace(1) %p, i32 %t
  %saved = call ptr @llvm.stacksave()
  %array = alloca i32, i32 %n
  %v = load i32, ptr addrspace(1) %mine
  store i32 %v, ptr %array
  %first = icmp eq i32 %t, 0
  br i1 %first, label %early, label %late
early:
  call void @llvm.stackrestore(ptr %saved)
  ret void
late:
  %cell = getelementptr i32, ptr addrspace(3) @tile, i32 %t
  call void @increment(ptr %array, ptr addrspace(3) %cell, ptr byval([2 x i32]) %steps, i32 %t)
  call void @llvm.stackrestore(ptr %saved)
  %r = load i32, ptr addrspace(3) %cell
  store i32 %r, ptr addrspace(1) %mine
  ret void
}
