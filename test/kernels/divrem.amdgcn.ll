; ModuleID = 'divrem.c'
source_filename = "divrem.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @divrem(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, i32 noundef %4, i64 noundef %5) local_unnamed_addr #0 {
  %7 = addrspacecast ptr %3 to ptr addrspace(1)
  %8 = addrspacecast ptr %2 to ptr addrspace(1)
  %9 = addrspacecast ptr %1 to ptr addrspace(1)
  %10 = addrspacecast ptr %0 to ptr addrspace(1)
  %11 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %13 = getelementptr inbounds nuw i8, ptr addrspace(4) %12, i64 12
  %14 = load i16, ptr addrspace(4) %13, align 4, !range !7, !invariant.load !8, !noundef !8
  %15 = zext nneg i16 %14 to i32
  %16 = mul i32 %11, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %18 = add i32 %16, %17
  %19 = shl i32 %18, 1
  %20 = zext i32 %19 to i64
  %21 = getelementptr inbounds nuw i32, ptr addrspace(1) %10, i64 %20
  %22 = load i32, ptr addrspace(1) %21, align 4, !tbaa !3, !amdgpu.noclobber !8
  %23 = or disjoint i32 %19, 1
  %24 = zext i32 %23 to i64
  %25 = getelementptr inbounds nuw i32, ptr addrspace(1) %10, i64 %24
  %26 = load i32, ptr addrspace(1) %25, align 4, !tbaa !3, !amdgpu.noclobber !8
  %27 = mul i32 %18, 10
  %28 = zext i32 %27 to i64
  %29 = getelementptr inbounds nuw i32, ptr addrspace(1) %8, i64 %28
  %30 = icmp eq i32 %26, 0
  br i1 %30, label %49, label %31

31:                                               ; preds = %6
  %32 = freeze i32 %22
  %33 = freeze i32 %26
  %34 = udiv i32 %32, %33
  store i32 %34, ptr addrspace(1) %29, align 4, !tbaa !3
  %35 = mul i32 %34, %33
  %36 = sub i32 %32, %35
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 4
  store i32 %36, ptr addrspace(1) %37, align 4, !tbaa !3
  %38 = icmp ne i32 %22, -2147483648
  %39 = icmp ne i32 %26, -1
  %40 = or i1 %38, %39
  br i1 %40, label %41, label %49

41:                                               ; preds = %31
  %42 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 12
  %43 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 8
  %44 = freeze i32 %22
  %45 = freeze i32 %26
  %46 = sdiv i32 %44, %45
  store i32 %46, ptr addrspace(1) %43, align 4, !tbaa !3
  %47 = mul i32 %46, %45
  %48 = sub i32 %44, %47
  store i32 %48, ptr addrspace(1) %42, align 4, !tbaa !3
  br label %49

49:                                               ; preds = %41, %31, %6
  %50 = urem i32 %22, %4
  %51 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 16
  store i32 %50, ptr addrspace(1) %51, align 4, !tbaa !3
  %52 = sdiv i32 %22, 7
  %53 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 20
  store i32 %52, ptr addrspace(1) %53, align 4, !tbaa !3
  %54 = udiv i32 %22, 641
  %55 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 24
  store i32 %54, ptr addrspace(1) %55, align 4, !tbaa !3
  %56 = srem i32 %22, 16
  %57 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 28
  store i32 %56, ptr addrspace(1) %57, align 4, !tbaa !3
  %58 = shl i32 %22, 16
  %59 = ashr exact i32 %58, 16
  %60 = shl i32 %26, 16
  %61 = ashr exact i32 %60, 16
  %62 = or i32 %61, 1
  %63 = sdiv i32 %59, %62
  %64 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 32
  store i32 %63, ptr addrspace(1) %64, align 4, !tbaa !3
  %65 = trunc i32 %22 to i8
  %66 = trunc i32 %26 to i8
  %67 = or i8 %66, 2
  %68 = urem i8 %65, %67
  %69 = zext i8 %68 to i32
  %70 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 36
  store i32 %69, ptr addrspace(1) %70, align 4, !tbaa !3
  %71 = getelementptr inbounds nuw i64, ptr addrspace(1) %9, i64 %20
  %72 = load i64, ptr addrspace(1) %71, align 8, !tbaa !9, !amdgpu.noclobber !8
  %73 = getelementptr inbounds nuw i64, ptr addrspace(1) %9, i64 %24
  %74 = load i64, ptr addrspace(1) %73, align 8, !tbaa !9, !amdgpu.noclobber !8
  %75 = shl i32 %18, 3
  %76 = zext i32 %75 to i64
  %77 = getelementptr inbounds nuw i64, ptr addrspace(1) %7, i64 %76
  %78 = icmp eq i64 %74, 0
  br i1 %78, label %97, label %79

79:                                               ; preds = %49
  %80 = freeze i64 %72
  %81 = freeze i64 %74
  %82 = udiv i64 %80, %81
  store i64 %82, ptr addrspace(1) %77, align 8, !tbaa !9
  %83 = mul i64 %82, %81
  %84 = sub i64 %80, %83
  %85 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 8
  store i64 %84, ptr addrspace(1) %85, align 8, !tbaa !9
  %86 = icmp ne i64 %72, -9223372036854775808
  %87 = icmp ne i64 %74, -1
  %88 = or i1 %86, %87
  br i1 %88, label %89, label %97

89:                                               ; preds = %79
  %90 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 24
  %91 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 16
  %92 = freeze i64 %72
  %93 = freeze i64 %74
  %94 = sdiv i64 %92, %93
  store i64 %94, ptr addrspace(1) %91, align 8, !tbaa !9
  %95 = mul i64 %94, %93
  %96 = sub i64 %92, %95
  store i64 %96, ptr addrspace(1) %90, align 8, !tbaa !9
  br label %97

97:                                               ; preds = %89, %79, %49
  %98 = srem i64 %72, %5
  %99 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 32
  store i64 %98, ptr addrspace(1) %99, align 8, !tbaa !9
  %100 = sdiv i64 %72, -1000
  %101 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 40
  store i64 %100, ptr addrspace(1) %101, align 8, !tbaa !9
  %102 = urem i64 %72, 1000000007
  %103 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 48
  store i64 %102, ptr addrspace(1) %103, align 8, !tbaa !9
  %104 = add i32 %4, %11
  %105 = zext i32 %104 to i64
  %106 = udiv i64 %5, %105
  %107 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 56
  store i64 %106, ptr addrspace(1) %107, align 8, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
