; ModuleID = 'wave_reduce.c'
source_filename = "wave_reduce.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent nofree norecurse nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @wave_reduce(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = addrspacecast ptr %4 to ptr addrspace(1)
  %7 = addrspacecast ptr %3 to ptr addrspace(1)
  %8 = addrspacecast ptr %2 to ptr addrspace(1)
  %9 = addrspacecast ptr %0 to ptr addrspace(1)
  %10 = addrspacecast ptr %1 to ptr addrspace(1)
  %11 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %13 = getelementptr inbounds nuw i8, ptr addrspace(4) %12, i64 12
  %14 = load i16, ptr addrspace(4) %13, align 4, !range !7, !invariant.load !8, !noundef !8
  %15 = zext nneg i16 %14 to i32
  %16 = mul i32 %11, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %18 = add i32 %16, %17
  %19 = tail call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %20 = tail call noundef i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %19)
  %21 = tail call noundef range(i32 32, 65) i32 @llvm.amdgcn.wavefrontsize()
  %22 = tail call noundef i64 @llvm.amdgcn.ballot.i64(i1 true)
  %23 = zext i32 %18 to i64
  %24 = getelementptr inbounds nuw i32, ptr addrspace(1) %9, i64 %23
  %25 = load i32, ptr addrspace(1) %24, align 4, !tbaa !3, !amdgpu.noclobber !8
  %26 = lshr i32 %21, 1
  %27 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i64 %23
  %28 = load float, ptr addrspace(1) %27, align 4, !tbaa !9, !amdgpu.noclobber !8
  %29 = sub nsw i32 0, %21
  %30 = and i32 %20, %29
  br label %52

31:                                               ; preds = %52
  %32 = icmp slt i32 %25, 0
  %33 = tail call i64 @llvm.amdgcn.ballot.i64(i1 %32)
  %34 = mul i32 %18, 3
  %35 = zext i32 %34 to i64
  %36 = getelementptr inbounds nuw i32, ptr addrspace(1) %8, i64 %35
  store i32 %60, ptr addrspace(1) %36, align 4, !tbaa !3
  %37 = icmp eq i32 %25, %60
  %38 = tail call i64 @llvm.amdgcn.ballot.i64(i1 %37)
  %39 = and i64 %38, %22
  %40 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %39, i1 true)
  %41 = trunc nuw nsw i64 %40 to i32
  %42 = add i32 %34, 1
  %43 = zext i32 %42 to i64
  %44 = getelementptr inbounds nuw i32, ptr addrspace(1) %8, i64 %43
  store i32 %41, ptr addrspace(1) %44, align 4, !tbaa !3
  %45 = tail call noundef i32 @llvm.amdgcn.readfirstlane.i32(i32 %25)
  %46 = sub nsw i32 %25, %45
  %47 = add i32 %34, 2
  %48 = zext i32 %47 to i64
  %49 = getelementptr inbounds nuw i32, ptr addrspace(1) %8, i64 %48
  store i32 %46, ptr addrspace(1) %49, align 4, !tbaa !3
  %50 = getelementptr inbounds nuw float, ptr addrspace(1) %7, i64 %23
  store float %64, ptr addrspace(1) %50, align 4, !tbaa !9
  %51 = icmp eq i32 %20, 0
  br i1 %51, label %67, label %72

52:                                               ; preds = %5, %52
  %53 = phi i32 [ %26, %5 ], [ %65, %52 ]
  %54 = phi i32 [ %25, %5 ], [ %60, %52 ]
  %55 = phi float [ %28, %5 ], [ %64, %52 ]
  %56 = xor i32 %53, %20
  %57 = add i32 %56, %30
  %58 = shl i32 %57, 2
  %59 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %58, i32 %54)
  %60 = tail call i32 @llvm.smax.i32(i32 %59, i32 %54)
  %61 = bitcast float %55 to i32
  %62 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %58, i32 %61)
  %63 = bitcast i32 %62 to float
  %64 = fadd float %55, %63
  %65 = lshr i32 %53, 1
  %66 = icmp eq i32 %65, 0
  br i1 %66, label %31, label %52, !llvm.loop !11

67:                                               ; preds = %31
  %68 = and i64 %33, %22
  %69 = udiv i32 %18, %21
  %70 = zext nneg i32 %69 to i64
  %71 = getelementptr inbounds nuw i64, ptr addrspace(1) %6, i64 %70
  store i64 %68, ptr addrspace(1) %71, align 8, !tbaa !13
  br label %72

72:                                               ; preds = %67, %31
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 32, 65) i32 @llvm.amdgcn.wavefrontsize() #1

; Function Attrs: convergent mustprogress nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.ballot.i64(i1) #3

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #4

; Function Attrs: convergent mustprogress nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.readfirstlane.i32(i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #5

attributes #0 = { convergent nofree norecurse nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!10 = !{!"float", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!14, !14, i64 0}
!14 = !{!"long long", !5, i64 0}
