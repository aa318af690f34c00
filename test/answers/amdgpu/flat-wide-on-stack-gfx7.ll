; Fact: before gfx9 a flat instruction that lands in scratch moves one dword correctly and no more, since a lane's dwords are
; not adjacent there. A flat access that may reach the stack has to be cut into dwords. @kernel should store 1, 2, 3, 4.
; Source: LLVM 21, GCNSubtarget.h (hasMultiDwordFlatScratchAddressing) and SIISelLowering.cpp (LowerLOAD, LowerSTORE).
; EXPECT: --kernel kernel i32[4] => arg0: i32[]=1,2,3,4
target triple = "amdgcn-amd-amdhsa"

define void @fill(ptr %p) noinline {
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %p, align 16
  ret void
}

define i64 @read(ptr %p) noinline {
  %x = load i64, ptr %p, align 8
  ret i64 %x
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  %slot = alloca <4 x i32>, align 16, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  call void @fill(ptr %flat)
  %all = load <4 x i32>, ptr addrspace(5) %slot, align 16
  store <4 x i32> %all, ptr addrspace(1) %out, align 16
  ret void
}
