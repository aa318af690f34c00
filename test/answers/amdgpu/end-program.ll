; A bounds check whose failing side sets a flag and ends the wave with llvm.amdgcn.endpgm.
; With index 1 of 3 the element is doubled; with index 5 only the flag, the last word, is set.
; EXPECT: --kernel k i32=1 i32[]=4,5,6,0 => arg1: i32[]=4,10,6,0
; EXPECT: --kernel k i32=5 i32[]=4,5,6,0 => arg1: i32[]=4,5,6,1
; ALSO LLC
define amdgpu_kernel void @k(i32 %i, ptr addrspace(1) %p) {
  %in = icmp ult i32 %i, 3
  br i1 %in, label %good, label %bad
bad:
  %flag = getelementptr i32, ptr addrspace(1) %p, i64 3
  store i32 1, ptr addrspace(1) %flag
  call void @llvm.amdgcn.endpgm()
  unreachable
good:
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %v = load i32, ptr addrspace(1) %q
  %d = shl i32 %v, 1
  store i32 %d, ptr addrspace(1) %q
  ret void
}
