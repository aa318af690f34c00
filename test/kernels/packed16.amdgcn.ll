; ModuleID = 'packed16.c'
source_filename = "packed16.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @packed16(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4, half noundef %5, i16 noundef %6) local_unnamed_addr #0 {
  %8 = addrspacecast ptr %4 to ptr addrspace(1)
  %9 = addrspacecast ptr %3 to ptr addrspace(1)
  %10 = addrspacecast ptr %2 to ptr addrspace(1)
  %11 = addrspacecast ptr %1 to ptr addrspace(1)
  %12 = addrspacecast ptr %0 to ptr addrspace(1)
  %13 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %14 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %15 = getelementptr inbounds nuw i8, ptr addrspace(4) %14, i64 12
  %16 = load i16, ptr addrspace(4) %15, align 4, !range !7, !invariant.load !8, !noundef !8
  %17 = zext nneg i16 %16 to i32
  %18 = mul i32 %13, %17
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %20 = add i32 %18, %19
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw <2 x half>, ptr addrspace(1) %12, i64 %21
  %23 = load <2 x half>, ptr addrspace(1) %22, align 4, !tbaa !9, !amdgpu.noclobber !8
  %24 = getelementptr inbounds nuw <2 x half>, ptr addrspace(1) %11, i64 %21
  %25 = load <2 x half>, ptr addrspace(1) %24, align 4, !tbaa !9, !amdgpu.noclobber !8
  %26 = insertelement <2 x half> poison, half %5, i64 0
  %27 = shufflevector <2 x half> %26, <2 x half> poison, <2 x i32> zeroinitializer
  %28 = fmul <2 x half> %27, %23
  %29 = fadd <2 x half> %28, %25
  %30 = shl i32 %20, 2
  %31 = zext i32 %30 to i64
  %32 = getelementptr inbounds nuw <2 x half>, ptr addrspace(1) %10, i64 %31
  store <2 x half> %29, ptr addrspace(1) %32, align 4, !tbaa !9
  %33 = fneg <2 x half> %23
  %34 = shufflevector <2 x half> %33, <2 x half> poison, <2 x i32> <i32 1, i32 0>
  %35 = tail call <2 x half> @llvm.fabs.v2f16(<2 x half> %25)
  %36 = fmul <2 x half> %34, %35
  %37 = shufflevector <2 x half> %23, <2 x half> poison, <2 x i32> zeroinitializer
  %38 = fsub <2 x half> %36, %37
  %39 = or disjoint i32 %30, 1
  %40 = zext i32 %39 to i64
  %41 = getelementptr inbounds nuw <2 x half>, ptr addrspace(1) %10, i64 %40
  store <2 x half> %38, ptr addrspace(1) %41, align 4, !tbaa !9
  %42 = fsub <2 x half> %23, %25
  %43 = tail call <2 x half> @llvm.maxnum.v2f16(<2 x half> %42, <2 x half> splat (half 0xH3000))
  %44 = or disjoint i32 %30, 2
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds nuw <2 x half>, ptr addrspace(1) %10, i64 %45
  store <2 x half> %43, ptr addrspace(1) %46, align 4, !tbaa !9
  %47 = extractelement <2 x half> %23, i64 0
  %48 = extractelement <2 x half> %25, i64 1
  %49 = fcmp olt half %47, %48
  %50 = extractelement <2 x half> %23, i64 1
  %51 = extractelement <2 x half> %25, i64 0
  %52 = select i1 %49, half %50, half %51
  %53 = insertelement <2 x half> poison, half %52, i64 0
  %54 = fmul half %47, %50
  %55 = fadd half %5, %54
  %56 = insertelement <2 x half> %53, half %55, i64 1
  %57 = or disjoint i32 %30, 3
  %58 = zext i32 %57 to i64
  %59 = getelementptr inbounds nuw <2 x half>, ptr addrspace(1) %10, i64 %58
  store <2 x half> %56, ptr addrspace(1) %59, align 4, !tbaa !9
  %60 = shl i32 %20, 1
  %61 = zext i32 %60 to i64
  %62 = getelementptr inbounds nuw <2 x i16>, ptr addrspace(1) %9, i64 %61
  %63 = load <2 x i16>, ptr addrspace(1) %62, align 4, !tbaa !9
  %64 = or disjoint i32 %60, 1
  %65 = zext i32 %64 to i64
  %66 = getelementptr inbounds nuw <2 x i16>, ptr addrspace(1) %9, i64 %65
  %67 = load <2 x i16>, ptr addrspace(1) %66, align 4, !tbaa !9
  %68 = mul <2 x i16> %67, %63
  %69 = shufflevector <2 x i16> %63, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  %70 = add <2 x i16> %68, %69
  %71 = getelementptr inbounds nuw <2 x i16>, ptr addrspace(1) %8, i64 %31
  store <2 x i16> %70, ptr addrspace(1) %71, align 4, !tbaa !9
  %72 = tail call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %63, <2 x i16> %67)
  %73 = getelementptr inbounds nuw <2 x i16>, ptr addrspace(1) %8, i64 %40
  store <2 x i16> %72, ptr addrspace(1) %73, align 4, !tbaa !9
  %74 = tail call <2 x i16> @llvm.smin.v2i16(<2 x i16> %63, <2 x i16> %67)
  %75 = insertelement <2 x i16> poison, i16 %6, i64 0
  %76 = shufflevector <2 x i16> %75, <2 x i16> poison, <2 x i32> zeroinitializer
  %77 = ashr <2 x i16> %74, %76
  %78 = getelementptr inbounds nuw <2 x i16>, ptr addrspace(1) %8, i64 %45
  store <2 x i16> %77, ptr addrspace(1) %78, align 4, !tbaa !9
  %79 = shl <2 x i16> %63, %76
  %80 = lshr <2 x i16> %67, splat (i16 9)
  %81 = or <2 x i16> %80, %79
  %82 = icmp sgt <2 x i16> %63, %67
  %83 = sext <2 x i1> %82 to <2 x i16>
  %84 = xor <2 x i16> %81, %83
  %85 = getelementptr inbounds nuw <2 x i16>, ptr addrspace(1) %8, i64 %58
  store <2 x i16> %84, ptr addrspace(1) %85, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.fabs.v2f16(<2 x half>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16>, <2 x i16>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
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
