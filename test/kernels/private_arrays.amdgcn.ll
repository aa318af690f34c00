; ModuleID = 'private_arrays.c'
source_filename = "private_arrays.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @private_arrays(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = addrspacecast ptr %1 to ptr addrspace(1)
  %5 = addrspacecast ptr %0 to ptr addrspace(1)
  %6 = addrspacecast ptr %2 to ptr addrspace(1)
  %7 = alloca [4 x i32], align 4, addrspace(5)
  %8 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %9 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %9, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !7, !invariant.load !8, !noundef !8
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %8, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %15 = add i32 %13, %14
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %16
  %18 = load i32, ptr addrspace(1) %17, align 4, !tbaa !3, !amdgpu.noclobber !8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #4
  call void @llvm.memset.p5.i64(ptr addrspace(5) noundef align 4 dereferenceable(16) %7, i8 0, i64 16, i1 false)
  %19 = icmp sgt i32 %18, 0
  br i1 %19, label %20, label %22

20:                                               ; preds = %3
  %21 = mul i32 %15, 24
  br label %104

22:                                               ; preds = %122, %3
  %23 = phi <16 x i8> [ zeroinitializer, %3 ], [ %130, %122 ]
  %24 = phi <24 x i16> [ zeroinitializer, %3 ], [ %125, %122 ]
  %25 = extractelement <16 x i8> %23, i64 1
  %26 = extractelement <16 x i8> %23, i64 0
  %27 = icmp ugt i8 %25, %26
  %28 = zext i1 %27 to i32
  %29 = extractelement <16 x i8> %23, i64 2
  %30 = extractelement <16 x i8> %23, i32 %28
  %31 = icmp ugt i8 %29, %30
  %32 = select i1 %31, i32 2, i32 %28
  %33 = extractelement <16 x i8> %23, i64 3
  %34 = extractelement <16 x i8> %23, i32 %32
  %35 = icmp ugt i8 %33, %34
  %36 = select i1 %35, i32 3, i32 %32
  %37 = extractelement <16 x i8> %23, i64 4
  %38 = extractelement <16 x i8> %23, i32 %36
  %39 = icmp ugt i8 %37, %38
  %40 = select i1 %39, i32 4, i32 %36
  %41 = extractelement <16 x i8> %23, i64 5
  %42 = extractelement <16 x i8> %23, i32 %40
  %43 = icmp ugt i8 %41, %42
  %44 = select i1 %43, i32 5, i32 %40
  %45 = extractelement <16 x i8> %23, i64 6
  %46 = extractelement <16 x i8> %23, i32 %44
  %47 = icmp ugt i8 %45, %46
  %48 = select i1 %47, i32 6, i32 %44
  %49 = extractelement <16 x i8> %23, i64 7
  %50 = extractelement <16 x i8> %23, i32 %48
  %51 = icmp ugt i8 %49, %50
  %52 = select i1 %51, i32 7, i32 %48
  %53 = extractelement <16 x i8> %23, i64 8
  %54 = extractelement <16 x i8> %23, i32 %52
  %55 = icmp ugt i8 %53, %54
  %56 = select i1 %55, i32 8, i32 %52
  %57 = extractelement <16 x i8> %23, i64 9
  %58 = extractelement <16 x i8> %23, i32 %56
  %59 = icmp ugt i8 %57, %58
  %60 = select i1 %59, i32 9, i32 %56
  %61 = extractelement <16 x i8> %23, i64 10
  %62 = extractelement <16 x i8> %23, i32 %60
  %63 = icmp ugt i8 %61, %62
  %64 = select i1 %63, i32 10, i32 %60
  %65 = extractelement <16 x i8> %23, i64 11
  %66 = extractelement <16 x i8> %23, i32 %64
  %67 = icmp ugt i8 %65, %66
  %68 = select i1 %67, i32 11, i32 %64
  %69 = extractelement <16 x i8> %23, i64 12
  %70 = extractelement <16 x i8> %23, i32 %68
  %71 = icmp ugt i8 %69, %70
  %72 = select i1 %71, i32 12, i32 %68
  %73 = extractelement <16 x i8> %23, i64 13
  %74 = extractelement <16 x i8> %23, i32 %72
  %75 = icmp ugt i8 %73, %74
  %76 = select i1 %75, i32 13, i32 %72
  %77 = extractelement <16 x i8> %23, i64 14
  %78 = extractelement <16 x i8> %23, i32 %76
  %79 = icmp ugt i8 %77, %78
  %80 = select i1 %79, i32 14, i32 %76
  %81 = extractelement <16 x i8> %23, i64 15
  %82 = extractelement <16 x i8> %23, i32 %80
  %83 = icmp ugt i8 %81, %82
  %84 = select i1 %83, i32 15, i32 %80
  %85 = sdiv i32 %18, 2
  %86 = extractelement <24 x i16> %24, i32 %85
  %87 = sext i16 %86 to i32
  %88 = mul i32 %15, 3
  %89 = zext i32 %88 to i64
  %90 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %89
  store i32 %87, ptr addrspace(1) %90, align 4, !tbaa !3
  %91 = shl nuw nsw i32 %84, 8
  %92 = extractelement <16 x i8> %23, i32 %84
  %93 = zext i8 %92 to i32
  %94 = or disjoint i32 %91, %93
  %95 = add i32 %88, 1
  %96 = zext i32 %95 to i64
  %97 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %96
  store i32 %94, ptr addrspace(1) %97, align 4, !tbaa !3
  %98 = and i32 %84, 3
  %99 = getelementptr inbounds nuw i32, ptr addrspace(5) %7, i32 %98
  %100 = load i32, ptr addrspace(5) %99, align 4, !tbaa !3
  %101 = add i32 %88, 2
  %102 = zext i32 %101 to i64
  %103 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %102
  store i32 %100, ptr addrspace(1) %103, align 4, !tbaa !3
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #4
  ret void

104:                                              ; preds = %20, %122
  %105 = phi i32 [ 0, %20 ], [ %136, %122 ]
  %106 = phi <24 x i16> [ zeroinitializer, %20 ], [ %125, %122 ]
  %107 = phi <16 x i8> [ zeroinitializer, %20 ], [ %130, %122 ]
  %108 = add i32 %105, %21
  %109 = zext i32 %108 to i64
  %110 = getelementptr inbounds nuw i16, ptr addrspace(1) %5, i64 %109
  %111 = load i16, ptr addrspace(1) %110, align 2, !tbaa !9, !amdgpu.noclobber !8
  %112 = icmp eq i32 %105, 0
  br i1 %112, label %122, label %113

113:                                              ; preds = %104, %119
  %114 = phi i32 [ %116, %119 ], [ %105, %104 ]
  %115 = phi <24 x i16> [ %120, %119 ], [ %106, %104 ]
  %116 = add nsw i32 %114, -1
  %117 = extractelement <24 x i16> %115, i32 %116
  %118 = icmp sgt i16 %117, %111
  br i1 %118, label %119, label %122

119:                                              ; preds = %113
  %120 = insertelement <24 x i16> %115, i16 %117, i32 %114
  %121 = icmp sgt i32 %114, 1
  br i1 %121, label %113, label %122, !llvm.loop !11

122:                                              ; preds = %113, %119, %104
  %123 = phi <24 x i16> [ %106, %104 ], [ %115, %113 ], [ %120, %119 ]
  %124 = phi i32 [ 0, %104 ], [ %114, %113 ], [ 0, %119 ]
  %125 = insertelement <24 x i16> %123, i16 %111, i32 %124
  %126 = sext i16 %111 to i32
  %127 = and i32 %126, 15
  %128 = extractelement <16 x i8> %107, i32 %127
  %129 = add i8 %128, 1
  %130 = insertelement <16 x i8> %107, i8 %129, i32 %127
  %131 = lshr i32 %126, 4
  %132 = and i32 %131, 3
  %133 = getelementptr inbounds nuw i32, ptr addrspace(5) %7, i32 %132
  %134 = load i32, ptr addrspace(5) %133, align 4, !tbaa !3
  %135 = add nsw i32 %134, %126
  store i32 %135, ptr addrspace(5) %133, align 4, !tbaa !3
  %136 = add nuw nsw i32 %105, 1
  %137 = icmp eq i32 %136, %18
  br i1 %137, label %22, label %104, !llvm.loop !13
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p5.i64(ptr addrspace(5) writeonly captures(none), i8, i64, i1 immarg) #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind }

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
!10 = !{!"short", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
