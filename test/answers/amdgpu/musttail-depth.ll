; Two functions that call each other with musttail, which promises that the stack does not grow.
; They add 1 and 2 in turn, so 20000 steps give 30000.
; EXPECT: --kernel k i32[]=20000 => arg0: i32[]=30000
; Lanes that stop at different times, through a pointer: lane n takes 9000 + n steps of 1.
; EXPECT: --kernel lanes --block 3 --stack 4096 i32[3] => arg0: i32[]=9000,9001,9002
define internal i32 @odd(i32 %n, i32 %sum) noinline {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %out, label %on
on:
  %m = sub i32 %n, 1
  %s = add i32 %sum, 1
  %r = musttail call i32 @even(i32 %m, i32 %s)
  ret i32 %r
out:
  ret i32 %sum
}
define internal i32 @even(i32 %n, i32 %sum) noinline {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %out, label %on
on:
  %m = sub i32 %n, 1
  %s = add i32 %sum, 2
  %r = musttail call i32 @odd(i32 %m, i32 %s)
  ret i32 %r
out:
  ret i32 %sum
}
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %n = load i32, ptr addrspace(1) %p
  %r = call i32 @odd(i32 %n, i32 0)
  store i32 %r, ptr addrspace(1) %p
  ret void
}
define internal i32 @step(ptr %next, i32 %n, i32 %sum) noinline {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %out, label %on
on:
  %m = sub i32 %n, 1
  %s = add i32 %sum, 1
  %r = musttail call i32 %next(ptr %next, i32 %m, i32 %s)
  ret i32 %r
out:
  ret i32 %sum
}
define amdgpu_kernel void @lanes(ptr addrspace(1) %p) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %n = add i32 %lane, 9000
  %r = call i32 @step(ptr @step, i32 %n, i32 0)
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %lane
  store i32 %r, ptr addrspace(1) %q
  ret void
}
