; RUN: minillc -mcpu=sm_80 -nvptx-cuda-atomics -stop-after=ptx-conventions %s
; With CUDA's meaning an atomic is relaxed, and reaches only the device.
define i32 @count(ptr addrspace(1) %p) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 seq_cst
  ret i32 %old
}
