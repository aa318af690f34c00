; ModuleID = 'record_copy.c'
source_filename = "record_copy.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Record = type { i32, i16, i8, i8, i64, [24 x i8], [10 x i32] }

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @record_copy(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = addrspacecast ptr %2 to ptr addrspace(1)
  %6 = addrspacecast ptr %1 to ptr addrspace(1)
  %7 = addrspacecast ptr %0 to ptr addrspace(1)
  %8 = addrspacecast ptr %3 to ptr addrspace(1)
  %9 = alloca %struct.Record, align 8, addrspace(5)
  %10 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %11 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %11, i64 12
  %13 = load i16, ptr addrspace(4) %12, align 4, !range !7, !invariant.load !8, !noundef !8
  %14 = zext nneg i16 %13 to i32
  %15 = mul i32 %10, %14
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %17 = add i32 %15, %16
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #5
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %18
  %20 = load i32, ptr addrspace(1) %19, align 4, !tbaa !3, !amdgpu.noclobber !8
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %7, i64 %21
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noundef align 8 dereferenceable(80) %9, ptr addrspace(1) noundef align 8 dereferenceable(80) %22, i64 80, i1 false), !tbaa.struct !9
  %23 = load i32, ptr addrspace(5) %9, align 8
  %24 = and i32 %23, 7
  switch i32 %24, label %32 [
    i32 0, label %25
    i32 1, label %27
  ]

25:                                               ; preds = %4
  %26 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %5, i64 %18
  tail call void @llvm.memset.p1.i64(ptr addrspace(1) noundef align 8 dereferenceable(80) %26, i8 0, i64 80, i1 false)
  br label %82

27:                                               ; preds = %4
  %28 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %5, i64 %18
  %29 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %7, i64 %18
  tail call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) noundef align 8 dereferenceable(80) %28, ptr addrspace(1) noundef align 8 dereferenceable(80) %29, i64 80, i1 false), !tbaa.struct !9
  %30 = load i32, ptr addrspace(1) %28, align 8
  %31 = and i32 %30, -9
  store i32 %31, ptr addrspace(1) %28, align 8
  br label %82

32:                                               ; preds = %4
  %33 = shl i32 %23, 12
  %34 = and i32 %33, 32768
  %35 = add i32 %34, %23
  %36 = shl i32 %23, 17
  %37 = ashr i32 %36, 21
  %38 = trunc nsw i32 %37 to i16
  %39 = sdiv i16 %38, 2
  %40 = sext i16 %39 to i32
  %41 = getelementptr inbounds nuw i8, ptr addrspace(5) %9, i32 6
  %42 = load i8, ptr addrspace(5) %41, align 2, !tbaa !11
  %43 = sext i8 %42 to i32
  %44 = add nsw i32 %43, %40
  %45 = shl nsw i32 %44, 4
  %46 = and i32 %45, 32752
  %47 = and i32 %35, -32753
  %48 = or disjoint i32 %46, %47
  store i32 %48, ptr addrspace(5) %9, align 8
  %49 = getelementptr inbounds nuw i8, ptr addrspace(5) %9, i32 4
  %50 = load i16, ptr addrspace(5) %49, align 4
  %51 = and i16 %50, 31
  %52 = shl nuw nsw i16 %51, 5
  %53 = and i16 %50, -32
  %54 = xor i16 %52, %53
  %55 = or disjoint i16 %54, %51
  store i16 %55, ptr addrspace(5) %49, align 4
  %56 = getelementptr inbounds nuw i8, ptr addrspace(5) %9, i32 8
  %57 = load i64, ptr addrspace(5) %56, align 8
  %58 = ashr i64 %57, 40
  %59 = add i64 %58, %57
  %60 = and i64 %59, 1099511627775
  %61 = trunc nsw i64 %58 to i32
  %62 = lshr i32 %61, 1
  %63 = sub nsw i32 0, %62
  %64 = and i32 %63, 16777215
  %65 = zext nneg i32 %64 to i64
  %66 = shl nuw i64 %65, 40
  %67 = or disjoint i64 %66, %60
  store i64 %67, ptr addrspace(5) %56, align 8
  %68 = getelementptr inbounds nuw i8, ptr addrspace(5) %9, i32 7
  %69 = load i8, ptr addrspace(5) %68, align 1, !tbaa !15
  %70 = urem i8 %69, 25
  store i8 %70, ptr addrspace(5) %68, align 1, !tbaa !15
  %71 = getelementptr inbounds nuw i8, ptr addrspace(5) %9, i32 40
  %72 = getelementptr inbounds nuw i32, ptr addrspace(5) %71, i32 %24
  store i32 %44, ptr addrspace(5) %72, align 4, !tbaa !3
  %73 = mul i32 %17, 24
  %74 = zext i32 %73 to i64
  %75 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 %74
  %76 = getelementptr inbounds nuw i8, ptr addrspace(5) %9, i32 16
  %77 = zext nneg i8 %70 to i64
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) align 1 %75, ptr addrspace(5) nonnull align 8 %76, i64 %77, i1 false)
  %78 = zext nneg i8 %70 to i32
  %79 = getelementptr inbounds nuw i8, ptr addrspace(5) %76, i32 %78
  %80 = sub nuw nsw i64 24, %77
  call void @llvm.memset.p5.i64(ptr addrspace(5) nonnull align 1 %79, i8 32, i64 %80, i1 false)
  %81 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %5, i64 %18
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noundef align 8 dereferenceable(80) %81, ptr addrspace(5) noundef align 8 dereferenceable(80) %9, i64 80, i1 false)
  br label %82

82:                                               ; preds = %32, %27, %25
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #5
  ret void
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

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noalias writeonly captures(none), ptr addrspace(5) noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p1.i64(ptr addrspace(1) writeonly captures(none), i8, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind }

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
!9 = !{i64 0, i64 4, !10, i64 4, i64 2, !10, i64 6, i64 1, !10, i64 7, i64 1, !10, i64 8, i64 8, !10, i64 16, i64 24, !10, i64 40, i64 40, !10}
!10 = !{!5, !5, i64 0}
!11 = !{!12, !5, i64 6}
!12 = !{!"", !4, i64 0, !4, i64 0, !4, i64 0, !4, i64 1, !13, i64 4, !13, i64 4, !5, i64 6, !5, i64 7, !14, i64 8, !14, i64 13, !5, i64 16, !5, i64 40}
!13 = !{!"short", !5, i64 0}
!14 = !{!"long long", !5, i64 0}
!15 = !{!12, !5, i64 7}
