; One thread blends two arrays of halves, a pair at a time, written as scalars:
;   out[i] = max((x[i] + t * (y[i] - x[i])) * x[i] + 0.5, 0)
; The vectoriser packs the two chains on gfx900 and sm_80, and leaves them on gfx700:
;   minillc -mcpu=gfx900 -pass-remarks=slp examples/half_blend.ll -o -

define spir_kernel void @blend(ptr addrspace(1) %xs, ptr addrspace(1) %ys, ptr addrspace(1) %out, half %t, i32 %pairs) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %index = zext i32 %i to i64
  %x0.at = getelementptr inbounds [2 x half], ptr addrspace(1) %xs, i64 %index, i64 0
  %x1.at = getelementptr inbounds [2 x half], ptr addrspace(1) %xs, i64 %index, i64 1
  %y0.at = getelementptr inbounds [2 x half], ptr addrspace(1) %ys, i64 %index, i64 0
  %y1.at = getelementptr inbounds [2 x half], ptr addrspace(1) %ys, i64 %index, i64 1
  %x0 = load half, ptr addrspace(1) %x0.at, align 4
  %x1 = load half, ptr addrspace(1) %x1.at, align 2
  %y0 = load half, ptr addrspace(1) %y0.at, align 4
  %y1 = load half, ptr addrspace(1) %y1.at, align 2

  %step0 = fsub half %y0, %x0
  %mix0 = call half @llvm.fma.f16(half %t, half %step0, half %x0)
  %lit0 = call half @llvm.fma.f16(half %mix0, half %x0, half 0.5)
  %out0 = call half @llvm.maxnum.f16(half %lit0, half 0.0)

  %step1 = fsub half %y1, %x1
  %mix1 = call half @llvm.fma.f16(half %t, half %step1, half %x1)
  %lit1 = call half @llvm.fma.f16(half %mix1, half %x1, half 0.5)
  %out1 = call half @llvm.maxnum.f16(half %lit1, half 0.0)

  %out0.at = getelementptr inbounds [2 x half], ptr addrspace(1) %out, i64 %index, i64 0
  %out1.at = getelementptr inbounds [2 x half], ptr addrspace(1) %out, i64 %index, i64 1
  store half %out0, ptr addrspace(1) %out0.at, align 4
  store half %out1, ptr addrspace(1) %out1.at, align 2
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, %pairs
  br i1 %more, label %loop, label %done

done:
  ret void
}
