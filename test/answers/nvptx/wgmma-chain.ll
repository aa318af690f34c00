; Two products of ones, 16 deep, in a row. A move of an accumulator before the wait would read it too early.
; ON: sm_90a
; EXPECT: --kernel k --block 128 f32[1] => arg0: f32[]=32
; LACKS: (?s)wgmma\.fence.*mov\.b32.*wgmma\.wait_group
; ALSO LLC
@tile = internal addrspace(3) global [128 x <8 x half>] poison, align 1024
define ptx_kernel void @k(ptr addrspace(1) %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %row = getelementptr <8 x half>, ptr addrspace(3) @tile, i32 %thread
  store <8 x half> splat (half 1.0), ptr addrspace(3) %row
  call void @llvm.nvvm.fence.proxy.async.shared_cta()
  call void @llvm.nvvm.barrier0()
  %address = ptrtoint ptr addrspace(3) @tile to i64
  %window = and i64 %address, 262143
  %descriptor = lshr i64 %window, 4
  call void @llvm.nvvm.wgmma.fence.sync.aligned()
  %a = call {float, float, float, float} asm sideeffect "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {$0,$1,$2,$3}, $4, $4, 0, 1, 1, 0, 0;", "=f,=f,=f,=f,l"(i64 %descriptor)
  %a0 = extractvalue {float, float, float, float} %a, 0
  %a1 = extractvalue {float, float, float, float} %a, 1
  %a2 = extractvalue {float, float, float, float} %a, 2
  %a3 = extractvalue {float, float, float, float} %a, 3
  %b = call {float, float, float, float} asm sideeffect "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {$0,$1,$2,$3}, $8, $8, 1, 1, 1, 0, 0;", "=f,=f,=f,=f,0,1,2,3,l"(float %a0, float %a1, float %a2, float %a3, i64 %descriptor)
  %b0 = extractvalue {float, float, float, float} %b, 0
  %b1 = extractvalue {float, float, float, float} %b, 1
  %b2 = extractvalue {float, float, float, float} %b, 2
  %b3 = extractvalue {float, float, float, float} %b, 3
  call void @llvm.nvvm.wgmma.commit_group.sync.aligned()
  %c = call {float, float, float, float} asm sideeffect "wgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3"(float %b0, float %b1, float %b2, float %b3)
  %r = extractvalue {float, float, float, float} %c, 0
  store float %r, ptr addrspace(1) %out
  ret void
}
