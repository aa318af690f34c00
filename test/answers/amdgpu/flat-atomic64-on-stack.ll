; Fact: a 64-bit flat atomic whose address turns out to be in scratch does nothing. Without !noalias.addrspace that rules
; out space 5, the address has to be tested and the stack case done with a load and a store. @kernel should store 12.
; Source: LLVM 21, SIISelLowering.cpp (shouldExpandAtomicRMWInIR, shouldExpandAtomicCmpXchgInIR).
; EXPECT: --kernel kernel i64[1] => arg0: i64[]=12
target triple = "amdgcn-amd-amdhsa"

define void @add(ptr %p) noinline {
  %old = atomicrmw add ptr %p, i64 5 syncscope("agent") monotonic
  ret void
}

define i64 @swap(ptr %p) noinline {
  %pair = cmpxchg ptr %p, i64 1, i64 2 syncscope("agent") monotonic monotonic
  %old = extractvalue { i64, i1 } %pair, 0
  ret i64 %old
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  %slot = alloca i64, addrspace(5)
  store i64 7, ptr addrspace(5) %slot
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  call void @add(ptr %flat)
  %sum = load i64, ptr addrspace(5) %slot
  store i64 %sum, ptr addrspace(1) %out
  ret void
}
