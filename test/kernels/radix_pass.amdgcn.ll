; ModuleID = 'radix_pass.c'
source_filename = "radix_pass.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@counts = internal unnamed_addr addrspace(3) global [16 x [4 x i32]] undef, align 4
@starts = internal unnamed_addr addrspace(3) global [16 x i32] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @radix_pass(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = addrspacecast ptr %0 to ptr addrspace(1)
  %6 = addrspacecast ptr %2 to ptr addrspace(1)
  %7 = addrspacecast ptr %1 to ptr addrspace(1)
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %9 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %10 = shl i32 %9, 7
  %11 = add i32 %10, %8
  %12 = zext i32 %11 to i64
  %13 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %12
  %14 = load i32, ptr addrspace(1) %13, align 4, !tbaa !3, !amdgpu.noclobber !7
  %15 = lshr i32 %14, %3
  %16 = tail call noundef i64 @llvm.amdgcn.ballot.i64(i1 true)
  %17 = and i32 %15, 1
  %18 = icmp ne i32 %17, 0
  %19 = tail call i64 @llvm.amdgcn.ballot.i64(i1 %18)
  %20 = xor i1 %18, true
  %21 = sext i1 %20 to i64
  %22 = xor i64 %19, %21
  %23 = and i32 %15, 2
  %24 = icmp ne i32 %23, 0
  %25 = tail call i64 @llvm.amdgcn.ballot.i64(i1 %24)
  %26 = xor i1 %24, true
  %27 = sext i1 %26 to i64
  %28 = xor i64 %25, %27
  %29 = and i64 %22, %28
  %30 = and i32 %15, 4
  %31 = icmp ne i32 %30, 0
  %32 = tail call i64 @llvm.amdgcn.ballot.i64(i1 %31)
  %33 = xor i1 %31, true
  %34 = sext i1 %33 to i64
  %35 = xor i64 %32, %34
  %36 = and i64 %29, %35
  %37 = and i32 %15, 8
  %38 = icmp ne i32 %37, 0
  %39 = tail call i64 @llvm.amdgcn.ballot.i64(i1 %38)
  %40 = xor i1 %38, true
  %41 = sext i1 %40 to i64
  %42 = xor i64 %39, %41
  %43 = and i64 %36, %42
  %44 = and i64 %43, %16
  %45 = tail call noundef range(i32 32, 65) i32 @llvm.amdgcn.wavefrontsize()
  %46 = trunc nuw nsw i32 %8 to i16
  %47 = trunc nuw nsw i32 %45 to i16
  %48 = udiv i16 %46, %47
  %49 = zext nneg i16 %48 to i32
  %50 = trunc nuw nsw i32 %45 to i8
  %51 = udiv i8 -128, %50
  %52 = zext nneg i8 %51 to i32
  %53 = and i32 %15, 15
  %54 = tail call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %55 = tail call noundef i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %54)
  %56 = zext nneg i32 %55 to i64
  %57 = shl nsw i64 -1, %56
  %58 = xor i64 %57, -1
  %59 = and i64 %44, %58
  %60 = tail call range(i64 0, 64) i64 @llvm.ctpop.i64(i64 %59)
  %61 = trunc nuw nsw i64 %60 to i32
  %62 = icmp samesign ult i32 %8, 64
  br i1 %62, label %63, label %68

63:                                               ; preds = %4
  %64 = lshr i32 %8, 2
  %65 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i32 %64
  %66 = and i32 %8, 3
  %67 = getelementptr inbounds nuw i32, ptr addrspace(3) %65, i32 %66
  store i32 0, ptr addrspace(3) %67, align 4, !tbaa !3
  br label %68

68:                                               ; preds = %63, %4
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %69 = icmp eq i64 %59, 0
  br i1 %69, label %70, label %75

70:                                               ; preds = %68
  %71 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i32 %53
  %72 = getelementptr inbounds nuw i32, ptr addrspace(3) %71, i32 %49
  %73 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %44)
  %74 = trunc nuw nsw i64 %73 to i32
  store i32 %74, ptr addrspace(3) %72, align 4, !tbaa !3
  br label %75

75:                                               ; preds = %70, %68
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %76 = icmp samesign ult i32 %8, 16
  br i1 %76, label %77, label %93

77:                                               ; preds = %75
  %78 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i32 %8
  br label %85

79:                                               ; preds = %85
  %80 = shl i32 %9, 4
  %81 = or disjoint i32 %80, %8
  %82 = zext i32 %81 to i64
  %83 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %82
  store i32 %90, ptr addrspace(1) %83, align 4, !tbaa !3
  %84 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %8
  store i32 %90, ptr addrspace(3) %84, align 4, !tbaa !3
  br label %93

85:                                               ; preds = %77, %85
  %86 = phi i32 [ 0, %77 ], [ %91, %85 ]
  %87 = phi i32 [ 0, %77 ], [ %90, %85 ]
  %88 = getelementptr inbounds nuw i32, ptr addrspace(3) %78, i32 %86
  %89 = load i32, ptr addrspace(3) %88, align 4, !tbaa !3
  store i32 %87, ptr addrspace(3) %88, align 4, !tbaa !3
  %90 = add i32 %89, %87
  %91 = add nuw nsw i32 %86, 1
  %92 = icmp eq i32 %91, %52
  br i1 %92, label %79, label %85, !llvm.loop !8

93:                                               ; preds = %79, %75
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %94 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i32 %53
  %95 = getelementptr inbounds nuw i32, ptr addrspace(3) %94, i32 %49
  %96 = load i32, ptr addrspace(3) %95, align 4, !tbaa !3
  %97 = add i32 %96, %61
  %98 = icmp eq i32 %53, 0
  br i1 %98, label %120, label %99

99:                                               ; preds = %93
  %100 = and i32 %15, 7
  %101 = icmp samesign ult i32 %53, 8
  br i1 %101, label %106, label %102

102:                                              ; preds = %99
  %103 = and i32 %15, 8
  br label %125

104:                                              ; preds = %125
  %105 = icmp eq i32 %100, 0
  br i1 %105, label %120, label %106

106:                                              ; preds = %104, %99
  %107 = phi i32 [ 0, %99 ], [ %160, %104 ]
  %108 = phi i32 [ %97, %99 ], [ %159, %104 ]
  %109 = icmp ne i32 %100, 0
  tail call void @llvm.assume(i1 %109)
  br label %110

110:                                              ; preds = %110, %106
  %111 = phi i32 [ %117, %110 ], [ %107, %106 ]
  %112 = phi i32 [ %116, %110 ], [ %108, %106 ]
  %113 = phi i32 [ %118, %110 ], [ 0, %106 ]
  %114 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %111
  %115 = load i32, ptr addrspace(3) %114, align 4, !tbaa !3
  %116 = add i32 %115, %112
  %117 = add nuw nsw i32 %111, 1
  %118 = add i32 %113, 1
  %119 = icmp eq i32 %118, %100
  br i1 %119, label %120, label %110, !llvm.loop !10

120:                                              ; preds = %104, %110, %93
  %121 = phi i32 [ %97, %93 ], [ %159, %104 ], [ %116, %110 ]
  %122 = add i32 %121, %10
  %123 = zext i32 %122 to i64
  %124 = getelementptr inbounds nuw i32, ptr addrspace(1) %7, i64 %123
  store i32 %14, ptr addrspace(1) %124, align 4, !tbaa !3
  ret void

125:                                              ; preds = %125, %102
  %126 = phi i32 [ 0, %102 ], [ %160, %125 ]
  %127 = phi i32 [ %97, %102 ], [ %159, %125 ]
  %128 = phi i32 [ 0, %102 ], [ %161, %125 ]
  %129 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %130 = load i32, ptr addrspace(3) %129, align 4, !tbaa !3
  %131 = add i32 %130, %127
  %132 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %133 = getelementptr inbounds nuw i8, ptr addrspace(3) %132, i32 4
  %134 = load i32, ptr addrspace(3) %133, align 4, !tbaa !3
  %135 = add i32 %134, %131
  %136 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %137 = getelementptr inbounds nuw i8, ptr addrspace(3) %136, i32 8
  %138 = load i32, ptr addrspace(3) %137, align 4, !tbaa !3
  %139 = add i32 %138, %135
  %140 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %141 = getelementptr inbounds nuw i8, ptr addrspace(3) %140, i32 12
  %142 = load i32, ptr addrspace(3) %141, align 4, !tbaa !3
  %143 = add i32 %142, %139
  %144 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %145 = getelementptr inbounds nuw i8, ptr addrspace(3) %144, i32 16
  %146 = load i32, ptr addrspace(3) %145, align 4, !tbaa !3
  %147 = add i32 %146, %143
  %148 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %149 = getelementptr inbounds nuw i8, ptr addrspace(3) %148, i32 20
  %150 = load i32, ptr addrspace(3) %149, align 4, !tbaa !3
  %151 = add i32 %150, %147
  %152 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %153 = getelementptr inbounds nuw i8, ptr addrspace(3) %152, i32 24
  %154 = load i32, ptr addrspace(3) %153, align 4, !tbaa !3
  %155 = add i32 %154, %151
  %156 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i32 %126
  %157 = getelementptr inbounds nuw i8, ptr addrspace(3) %156, i32 28
  %158 = load i32, ptr addrspace(3) %157, align 4, !tbaa !3
  %159 = add i32 %158, %155
  %160 = add nuw nsw i32 %126, 8
  %161 = add i32 %128, 8
  %162 = icmp eq i32 %161, %103
  br i1 %162, label %104, label %125, !llvm.loop !12
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 32, 65) i32 @llvm.amdgcn.wavefrontsize() #2

; Function Attrs: convergent mustprogress nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.ballot.i64(i1) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #4

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #6

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
attributes #5 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !9}
