; ModuleID = 'montgomery.c'
source_filename = "montgomery.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @montgomery(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = addrspacecast ptr %2 to ptr addrspace(1)
  %6 = addrspacecast ptr %1 to ptr addrspace(1)
  %7 = addrspacecast ptr %0 to ptr addrspace(1)
  %8 = addrspacecast ptr %3 to ptr addrspace(1)
  %9 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %10 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %11 = getelementptr inbounds nuw i8, ptr addrspace(4) %10, i64 12
  %12 = load i16, ptr addrspace(4) %11, align 4, !range !7, !invariant.load !8, !noundef !8
  %13 = zext nneg i16 %12 to i32
  %14 = mul i32 %9, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %16 = add i32 %14, %15
  %17 = zext i32 %16 to i64
  %18 = getelementptr inbounds nuw i64, ptr addrspace(1) %5, i64 %17
  %19 = load i64, ptr addrspace(1) %18, align 8, !tbaa !9, !amdgpu.noclobber !8
  %20 = or i64 %19, -9223372036854775807
  %21 = mul i64 %20, %20
  %22 = sub i64 2, %21
  %23 = mul i64 %22, %20
  %24 = mul i64 %23, %20
  %25 = sub i64 2, %24
  %26 = mul i64 %25, %23
  %27 = mul i64 %26, %20
  %28 = sub i64 2, %27
  %29 = mul i64 %28, %26
  %30 = mul i64 %29, %20
  %31 = sub i64 2, %30
  %32 = mul i64 %31, %29
  %33 = mul i64 %32, %20
  %34 = sub i64 2, %33
  %35 = mul i64 %34, %32
  %36 = sub nsw i64 0, %20
  %37 = shl nuw i64 %36, 1
  %38 = icmp ult i64 %37, %20
  %39 = select i1 %38, i64 0, i64 %20
  %40 = sub nuw i64 %37, %39
  %41 = zext i64 %20 to i128
  br label %66

42:                                               ; preds = %66
  %43 = sub i64 0, %35
  %44 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %17
  %45 = load i32, ptr addrspace(1) %44, align 4, !tbaa !3, !amdgpu.noclobber !8
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %87, label %47

47:                                               ; preds = %42
  %48 = getelementptr inbounds nuw i64, ptr addrspace(1) %7, i64 %17
  %49 = load i64, ptr addrspace(1) %48, align 8, !tbaa !9, !amdgpu.noclobber !8
  %50 = zext i64 %49 to i128
  %51 = zext i64 %84 to i128
  %52 = mul nuw i128 %50, %51
  %53 = trunc i128 %52 to i64
  %54 = mul i64 %53, %43
  %55 = zext i64 %54 to i128
  %56 = mul nuw i128 %55, %41
  %57 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %52, i128 %56)
  %58 = extractvalue { i128, i1 } %57, 0
  %59 = lshr i128 %58, 64
  %60 = trunc nuw i128 %59 to i64
  %61 = extractvalue { i128, i1 } %57, 1
  %62 = icmp ule i64 %20, %60
  %63 = select i1 %61, i1 true, i1 %62
  %64 = select i1 %63, i64 %20, i64 0
  %65 = sub i64 %60, %64
  br label %100

66:                                               ; preds = %4, %66
  %67 = phi i32 [ 0, %4 ], [ %85, %66 ]
  %68 = phi i64 [ %40, %4 ], [ %84, %66 ]
  %69 = zext i64 %68 to i128
  %70 = mul nuw i128 %69, %69
  %71 = trunc i128 %70 to i64
  %72 = mul i64 %35, %71
  %73 = sub i64 0, %72
  %74 = zext i64 %73 to i128
  %75 = mul nuw i128 %74, %41
  %76 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %70, i128 %75)
  %77 = extractvalue { i128, i1 } %76, 1
  %78 = extractvalue { i128, i1 } %76, 0
  %79 = lshr i128 %78, 64
  %80 = trunc nuw i128 %79 to i64
  %81 = icmp ule i64 %20, %80
  %82 = select i1 %77, i1 true, i1 %81
  %83 = select i1 %82, i64 %20, i64 0
  %84 = sub i64 %80, %83
  %85 = add nuw nsw i32 %67, 1
  %86 = icmp eq i32 %85, 6
  br i1 %86, label %42, label %66, !llvm.loop !11

87:                                               ; preds = %125, %42
  %88 = phi i64 [ %36, %42 ], [ %127, %125 ]
  %89 = zext i64 %88 to i128
  %90 = mul i64 %88, %43
  %91 = zext i64 %90 to i128
  %92 = mul nuw i128 %91, %41
  %93 = add i128 %92, %89
  %94 = lshr i128 %93, 64
  %95 = trunc nuw i128 %94 to i64
  %96 = icmp ugt i64 %20, %95
  %97 = select i1 %96, i64 0, i64 %20
  %98 = sub i64 %95, %97
  %99 = getelementptr inbounds nuw i64, ptr addrspace(1) %8, i64 %17
  store i64 %98, ptr addrspace(1) %99, align 8, !tbaa !9
  ret void

100:                                              ; preds = %47, %125
  %101 = phi i32 [ %142, %125 ], [ %45, %47 ]
  %102 = phi i64 [ %141, %125 ], [ %65, %47 ]
  %103 = phi i64 [ %127, %125 ], [ %36, %47 ]
  %104 = and i32 %101, 1
  %105 = icmp eq i32 %104, 0
  br i1 %105, label %106, label %108

106:                                              ; preds = %100
  %107 = zext i64 %102 to i128
  br label %125

108:                                              ; preds = %100
  %109 = zext i64 %103 to i128
  %110 = zext i64 %102 to i128
  %111 = mul nuw i128 %110, %109
  %112 = trunc i128 %111 to i64
  %113 = mul i64 %112, %43
  %114 = zext i64 %113 to i128
  %115 = mul nuw i128 %114, %41
  %116 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %111, i128 %115)
  %117 = extractvalue { i128, i1 } %116, 1
  %118 = extractvalue { i128, i1 } %116, 0
  %119 = lshr i128 %118, 64
  %120 = trunc nuw i128 %119 to i64
  %121 = icmp ule i64 %20, %120
  %122 = select i1 %117, i1 true, i1 %121
  %123 = select i1 %122, i64 %20, i64 0
  %124 = sub i64 %120, %123
  br label %125

125:                                              ; preds = %106, %108
  %126 = phi i128 [ %107, %106 ], [ %110, %108 ]
  %127 = phi i64 [ %103, %106 ], [ %124, %108 ]
  %128 = mul nuw i128 %126, %126
  %129 = trunc i128 %128 to i64
  %130 = mul i64 %129, %43
  %131 = zext i64 %130 to i128
  %132 = mul nuw i128 %131, %41
  %133 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %128, i128 %132)
  %134 = extractvalue { i128, i1 } %133, 1
  %135 = extractvalue { i128, i1 } %133, 0
  %136 = lshr i128 %135, 64
  %137 = trunc nuw i128 %136 to i64
  %138 = icmp ule i64 %20, %137
  %139 = select i1 %134, i1 true, i1 %138
  %140 = select i1 %139, i64 %20, i64 0
  %141 = sub i64 %137, %140
  %142 = lshr i32 %101, 1
  %143 = icmp eq i32 %142, 0
  br i1 %143, label %87, label %100, !llvm.loop !13
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i128, i1 } @llvm.uadd.with.overflow.i128(i128, i128) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"long long", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
