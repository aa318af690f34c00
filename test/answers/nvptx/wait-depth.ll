; The depth must be an immediate.
; ON: sm_90a
; HAS: wgmma.wait_group.sync.aligned\s+1;
define ptx_kernel void @k() {
  call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 1)
  ret void
}
