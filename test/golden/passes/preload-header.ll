; RUN: minillc -mcpu=gfx942 -stop-after=preload-header %s
; Newer firmware puts both arguments in SGPRs, and starts 256 bytes in. Older firmware runs the loads before that.
define amdgpu_kernel void @put(ptr addrspace(1) inreg %p, i32 inreg %x) {
  store i32 %x, ptr addrspace(1) %p
  ret void
}
