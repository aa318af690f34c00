; For both targets, once KERNEL, THREAD and PRIVATE are filled in.

%particle = type { <2 x float>, i8, [3 x half], i64 }

@weights = addrspace(1) constant [4 x double] [double 0.1, double -0.0, double 0x7FF0000000000000, double 1.0e300]
@second = addrspace(1) global double addrspace(1)* getelementptr ([4 x double], [4 x double] addrspace(1)* @weights, i64 0, i64 1)
@counts = internal addrspace(3) global [16 x i32] undef, align 16

declare i32 @THREAD()
declare float @llvm.fmuladd.f32(float, float, float)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)

define KERNEL void @prefix(i32 addrspace(1)* noalias readonly %in, i32 addrspace(1)* noalias %out) {
  %last = call i32 @THREAD()
  br label %loop

loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %sum = phi i32 [ 0, %0 ], [ %more, %loop ]
  %from = getelementptr inbounds i32, i32 addrspace(1)* %in, i32 %i
  %x = load i32, i32 addrspace(1)* %from, align 4
  %more = add nsw i32 %sum, %x
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %done

done:
  %to = getelementptr inbounds i32, i32 addrspace(1)* %out, i32 %last
  store i32 %more, i32 addrspace(1)* %to, align 4
  ret void
}

define { float, i64 } @step(%particle addrspace(1)* %p, %particle addrspace(1)* %copy, i8 signext %kind, float %dt) #0 {
  %at = getelementptr %particle, %particle addrspace(1)* %p, i64 0, i32 0
  %position = load <2 x float>, <2 x float> addrspace(1)* %at, align 8
  %x = extractelement <2 x float> %position, i32 1
  switch i8 %kind, label %end [ i8 0, label %move
                                i8 -3, label %count
                                i8 7, label %save ]

move:
  %drag.at = getelementptr %particle, %particle addrspace(1)* %p, i64 1, i32 2, i32 2
  %drag.16 = load half, half addrspace(1)* %drag.at
  %drag = fpext half %drag.16 to float
  %slowed = fdiv arcp float %dt, %drag, !fpmath !0
  %moved = tail call nnan float @llvm.fmuladd.f32(float %x, float %slowed, float 0x3FB99999A0000000)
  br label %end

count:
  %bin = fptoui float %x to i32
  %counter = getelementptr [16 x i32], [16 x i32] addrspace(3)* @counts, i32 0, i32 %bin
  %old = atomicrmw add i32 addrspace(3)* %counter, i32 1 monotonic
  %counted = sitofp i32 %old to float
  br label %end

save:
  %to = bitcast %particle addrspace(1)* %copy to i8 addrspace(1)*
  %from = bitcast %particle addrspace(1)* %p to i8 addrspace(1)*
  call void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)* align 8 %to, i8 addrspace(1)* align 8 %from, i64 24, i1 false)
  br label %end

end:
  %y = phi float [ %x, %0 ], [ %moved, %move ], [ %counted, %count ], [ -0.0, %save ]
  %flat = addrspacecast %particle addrspace(1)* %p to %particle*
  %address = ptrtoint %particle* %flat to i64
  %index = udiv exact i64 %address, 24
  %half = insertvalue { float, i64 } undef, float %y, 0
  %both = insertvalue { float, i64 } %half, i64 %index, 1
  ret { float, i64 } %both
}

attributes #0 = { nounwind "denormal-fp-math-f32"="preserve-sign,preserve-sign" }

!0 = !{float 2.5}
