; RUN: minillc -mcpu=gfx900 < %s | FileCheck --check-prefix=GCN %s
; RUN: minillc -mcpu=sm_80 < %s | FileCheck --check-prefix=PTX %s

; GCN-LABEL: clamp:
; GCN: v_med3_i32 v0, v0, 0, 63
; PTX: max.s32 [[LOW:%r[0-9]+]], %r{{[0-9]+}}, 0;
; PTX: min.s32 %r{{[0-9]+}}, [[LOW]], 63;
define i32 @clamp(i32 %x) {
  %low = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %high = call i32 @llvm.smin.i32(i32 %low, i32 63)
  ret i32 %high
}
