; ModuleID = 'bytecode_vm.c'
source_filename = "bytecode_vm.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @bytecode_vm(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = addrspacecast ptr %1 to ptr addrspace(1)
  %6 = addrspacecast ptr %0 to ptr addrspace(1)
  %7 = addrspacecast ptr %2 to ptr addrspace(1)
  %8 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %9 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %9, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !7, !invariant.load !8, !noundef !8
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %8, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %15 = add i32 %13, %14
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %16
  %18 = load i32, ptr addrspace(1) %17, align 4, !tbaa !3, !amdgpu.noclobber !8
  %19 = shl i32 %15, 5
  %20 = zext i32 %19 to i64
  %21 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 %20
  %22 = icmp sgt i32 %3, 0
  br i1 %22, label %23, label %134

23:                                               ; preds = %4
  %24 = mul i32 %18, 3
  %25 = insertelement <8 x i32> poison, i32 %24, i64 0
  %26 = mul i32 %18, 5
  %27 = insertelement <8 x i32> %25, i32 %26, i64 1
  %28 = mul i32 %18, 7
  %29 = insertelement <8 x i32> %27, i32 %28, i64 2
  %30 = mul i32 %18, 9
  %31 = insertelement <8 x i32> %29, i32 %30, i64 3
  %32 = mul i32 %18, 11
  %33 = insertelement <8 x i32> %31, i32 %32, i64 4
  %34 = mul i32 %18, 13
  %35 = insertelement <8 x i32> %33, i32 %34, i64 5
  %36 = mul i32 %18, 15
  %37 = insertelement <8 x i32> %35, i32 %36, i64 6
  %38 = mul i32 %18, 17
  %39 = insertelement <8 x i32> %37, i32 %38, i64 7
  br label %40

40:                                               ; preds = %23, %125
  %41 = phi i32 [ %123, %125 ], [ %18, %23 ]
  %42 = phi i32 [ %122, %125 ], [ 0, %23 ]
  %43 = phi i32 [ %121, %125 ], [ 0, %23 ]
  %44 = phi i32 [ %126, %125 ], [ 0, %23 ]
  %45 = phi i32 [ %120, %125 ], [ 0, %23 ]
  %46 = phi <8 x i32> [ %119, %125 ], [ %39, %23 ]
  %47 = add i32 %43, 1
  %48 = and i32 %43, 31
  %49 = zext nneg i32 %48 to i64
  %50 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 %49
  %51 = load i8, ptr addrspace(1) %50, align 1, !tbaa !9, !amdgpu.noclobber !8
  %52 = zext i8 %51 to i32
  %53 = lshr i32 %52, 4
  %54 = and i32 %52, 15
  switch i32 %54, label %110 [
    i32 0, label %55
    i32 1, label %59
    i32 2, label %63
    i32 4, label %67
    i32 3, label %69
    i32 5, label %75
    i32 6, label %81
    i32 7, label %86
    i32 8, label %88
    i32 9, label %95
    i32 10, label %101
    i32 11, label %104
    i32 12, label %106
    i32 15, label %108
  ]

55:                                               ; preds = %40
  %56 = add i32 %42, 1
  %57 = and i32 %56, 7
  %58 = insertelement <8 x i32> %46, i32 %41, i32 %57
  br label %112

59:                                               ; preds = %40
  %60 = add i32 %42, 1
  %61 = and i32 %60, 7
  %62 = insertelement <8 x i32> %46, i32 %41, i32 %61
  br label %112

63:                                               ; preds = %40
  %64 = and i32 %42, 7
  %65 = extractelement <8 x i32> %46, i32 %64
  %66 = insertelement <8 x i32> %46, i32 %41, i32 %64
  br label %112

67:                                               ; preds = %40
  %68 = sub i32 0, %41
  br label %69

69:                                               ; preds = %40, %67
  %70 = phi i32 [ %68, %67 ], [ %41, %40 ]
  %71 = add i32 %42, -1
  %72 = and i32 %42, 7
  %73 = extractelement <8 x i32> %46, i32 %72
  %74 = add i32 %70, %73
  br label %112

75:                                               ; preds = %40
  %76 = add i32 %42, -1
  %77 = and i32 %42, 7
  %78 = extractelement <8 x i32> %46, i32 %77
  %79 = or i32 %78, 1
  %80 = mul i32 %79, %41
  br label %112

81:                                               ; preds = %40
  %82 = add i32 %42, -1
  %83 = and i32 %42, 7
  %84 = extractelement <8 x i32> %46, i32 %83
  %85 = xor i32 %84, %41
  br label %112

86:                                               ; preds = %40
  %87 = tail call i32 @llvm.fshl.i32(i32 %41, i32 %41, i32 %53)
  br label %112

88:                                               ; preds = %40
  %89 = icmp eq i32 %41, 0
  %90 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %41, i1 true)
  %91 = tail call range(i32 1, 33) i32 @llvm.ctpop.i32(i32 %41)
  %92 = add nuw nsw i32 %90, %91
  %93 = select i1 %89, i32 32, i32 %92
  %94 = add i32 %93, %41
  br label %112

95:                                               ; preds = %40
  %96 = add i32 %42, -1
  %97 = and i32 %42, 7
  %98 = extractelement <8 x i32> %46, i32 %97
  %99 = icmp slt i32 %98, %41
  %100 = zext i1 %99 to i32
  br label %112

101:                                              ; preds = %40
  %102 = and i32 %41, 1
  %103 = add i32 %102, %47
  br label %118

104:                                              ; preds = %40
  %105 = add i32 %53, %47
  br label %118

106:                                              ; preds = %40
  %107 = tail call i32 @llvm.bitreverse.i32(i32 %41)
  br label %112

108:                                              ; preds = %40
  %109 = icmp ult i8 %51, 64
  br i1 %109, label %118, label %112

110:                                              ; preds = %40
  %111 = add i32 %41, %52
  br label %112

112:                                              ; preds = %108, %110, %106, %95, %88, %86, %81, %75, %69, %63, %59, %55
  %113 = phi <8 x i32> [ %46, %110 ], [ %58, %55 ], [ %62, %59 ], [ %66, %63 ], [ %46, %69 ], [ %46, %75 ], [ %46, %81 ], [ %46, %86 ], [ %46, %88 ], [ %46, %95 ], [ %46, %106 ], [ %46, %108 ]
  %114 = phi i32 [ %42, %110 ], [ %56, %55 ], [ %60, %59 ], [ %42, %63 ], [ %71, %69 ], [ %76, %75 ], [ %82, %81 ], [ %42, %86 ], [ %42, %88 ], [ %96, %95 ], [ %42, %106 ], [ %42, %108 ]
  %115 = phi i32 [ %111, %110 ], [ %53, %55 ], [ %41, %59 ], [ %65, %63 ], [ %74, %69 ], [ %80, %75 ], [ %85, %81 ], [ %87, %86 ], [ %94, %88 ], [ %100, %95 ], [ %107, %106 ], [ %41, %108 ]
  %116 = mul i32 %45, 31
  %117 = add i32 %115, %116
  br label %118

118:                                              ; preds = %108, %112, %104, %101
  %119 = phi <8 x i32> [ %113, %112 ], [ %46, %101 ], [ %46, %104 ], [ %46, %108 ]
  %120 = phi i32 [ %117, %112 ], [ %45, %101 ], [ %45, %104 ], [ %45, %108 ]
  %121 = phi i32 [ %47, %112 ], [ %103, %101 ], [ %105, %104 ], [ %47, %108 ]
  %122 = phi i32 [ %114, %112 ], [ %42, %101 ], [ %42, %104 ], [ %42, %108 ]
  %123 = phi i32 [ %115, %112 ], [ %41, %101 ], [ %41, %104 ], [ %41, %108 ]
  %124 = phi i1 [ false, %112 ], [ false, %101 ], [ false, %104 ], [ true, %108 ]
  br i1 %124, label %128, label %125

125:                                              ; preds = %118
  %126 = add nuw nsw i32 %44, 1
  %127 = icmp eq i32 %126, %3
  br i1 %127, label %128, label %40, !llvm.loop !10

128:                                              ; preds = %118, %125
  %129 = phi i32 [ %3, %125 ], [ %44, %118 ]
  %130 = xor i32 %123, %120
  %131 = shl i32 %129, 8
  %132 = and i32 %121, 31
  %133 = or disjoint i32 %132, %131
  br label %134

134:                                              ; preds = %128, %4
  %135 = phi i32 [ %18, %4 ], [ %130, %128 ]
  %136 = phi i32 [ 0, %4 ], [ %133, %128 ]
  %137 = shl i32 %15, 1
  %138 = zext i32 %137 to i64
  %139 = getelementptr inbounds nuw i32, ptr addrspace(1) %7, i64 %138
  store i32 %135, ptr addrspace(1) %139, align 4, !tbaa !3
  %140 = or disjoint i32 %137, 1
  %141 = zext i32 %140 to i64
  %142 = getelementptr inbounds nuw i32, ptr addrspace(1) %7, i64 %141
  store i32 %136, ptr addrspace(1) %142, align 4, !tbaa !3
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i16 1, i16 1025}
!8 = !{}
!9 = !{!5, !5, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
