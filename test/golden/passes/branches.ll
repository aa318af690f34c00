; RUN: minillc -mcpu=gfx900 -stop-after=branches %s
; A branch over a jump becomes the opposite branch.
define amdgpu_kernel void @early(ptr addrspace(1) %p, i32 %n) {
entry:
  %wanted = icmp ugt i32 %n, 3
  br i1 %wanted, label %work, label %done
work:
  store i32 %n, ptr addrspace(1) %p
  br label %done
done:
  ret void
}
