; ModuleID = 'radix_pass.c'
source_filename = "radix_pass.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@counts = internal unnamed_addr addrspace(3) global [16 x [4 x i32]] undef, align 4
@starts = internal unnamed_addr addrspace(3) global [16 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @radix_pass(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = shl i32 %6, 7
  %8 = add i32 %7, %5
  %9 = zext i32 %8 to i64
  %10 = getelementptr inbounds nuw i32, ptr %0, i64 %9
  %11 = load i32, ptr %10, align 4, !tbaa !2
  %12 = lshr i32 %11, %3
  %13 = tail call i32 @llvm.nvvm.activemask()
  %14 = zext i32 %13 to i64
  %15 = and i32 %12, 1
  %16 = icmp ne i32 %15, 0
  %17 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 %13, i1 %16)
  %18 = zext i32 %17 to i64
  %19 = xor i1 %16, true
  %20 = sext i1 %19 to i64
  %21 = xor i64 %18, %20
  %22 = and i64 %21, %14
  %23 = and i32 %12, 2
  %24 = icmp ne i32 %23, 0
  %25 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 %13, i1 %24)
  %26 = zext i32 %25 to i64
  %27 = xor i1 %24, true
  %28 = sext i1 %27 to i64
  %29 = xor i64 %26, %28
  %30 = and i64 %29, %22
  %31 = and i32 %12, 4
  %32 = icmp ne i32 %31, 0
  %33 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 %13, i1 %32)
  %34 = zext i32 %33 to i64
  %35 = xor i1 %32, true
  %36 = sext i1 %35 to i64
  %37 = xor i64 %34, %36
  %38 = and i64 %37, %30
  %39 = and i32 %12, 8
  %40 = icmp ne i32 %39, 0
  %41 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 %13, i1 %40)
  %42 = zext i32 %41 to i64
  %43 = xor i1 %40, true
  %44 = sext i1 %43 to i64
  %45 = xor i64 %42, %44
  %46 = and i64 %45, %38
  %47 = lshr i32 %5, 5
  %48 = and i32 %12, 15
  %49 = tail call noundef range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %50 = zext nneg i32 %49 to i64
  %51 = shl nsw i64 -1, %50
  %52 = xor i64 %51, -1
  %53 = and i64 %46, %52
  %54 = tail call range(i64 0, 32) i64 @llvm.ctpop.i64(i64 %53)
  %55 = trunc nuw nsw i64 %54 to i32
  %56 = icmp samesign ult i32 %5, 64
  br i1 %56, label %57, label %64

57:                                               ; preds = %4
  %58 = lshr i32 %5, 2
  %59 = zext nneg i32 %58 to i64
  %60 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i64 %59
  %61 = and i32 %5, 3
  %62 = zext nneg i32 %61 to i64
  %63 = getelementptr inbounds nuw i32, ptr addrspace(3) %60, i64 %62
  store i32 0, ptr addrspace(3) %63, align 4, !tbaa !2
  br label %64

64:                                               ; preds = %57, %4
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %65 = icmp eq i64 %53, 0
  br i1 %65, label %66, label %73

66:                                               ; preds = %64
  %67 = zext nneg i32 %48 to i64
  %68 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i64 %67
  %69 = zext nneg i32 %47 to i64
  %70 = getelementptr inbounds nuw i32, ptr addrspace(3) %68, i64 %69
  %71 = tail call range(i64 0, 33) i64 @llvm.ctpop.i64(i64 %46)
  %72 = trunc nuw nsw i64 %71 to i32
  store i32 %72, ptr addrspace(3) %70, align 4, !tbaa !2
  br label %73

73:                                               ; preds = %66, %64
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %74 = icmp samesign ult i32 %5, 16
  br i1 %74, label %75, label %93

75:                                               ; preds = %73
  %76 = zext nneg i32 %5 to i64
  %77 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i64 %76
  %78 = load i32, ptr addrspace(3) %77, align 4, !tbaa !2
  store i32 0, ptr addrspace(3) %77, align 4, !tbaa !2
  %79 = getelementptr inbounds nuw i8, ptr addrspace(3) %77, i64 4
  %80 = load i32, ptr addrspace(3) %79, align 4, !tbaa !2
  store i32 %78, ptr addrspace(3) %79, align 4, !tbaa !2
  %81 = add i32 %80, %78
  %82 = getelementptr inbounds nuw i8, ptr addrspace(3) %77, i64 8
  %83 = load i32, ptr addrspace(3) %82, align 4, !tbaa !2
  store i32 %81, ptr addrspace(3) %82, align 4, !tbaa !2
  %84 = add i32 %83, %81
  %85 = getelementptr inbounds nuw i8, ptr addrspace(3) %77, i64 12
  %86 = load i32, ptr addrspace(3) %85, align 4, !tbaa !2
  store i32 %84, ptr addrspace(3) %85, align 4, !tbaa !2
  %87 = add i32 %86, %84
  %88 = shl i32 %6, 4
  %89 = or disjoint i32 %88, %5
  %90 = zext i32 %89 to i64
  %91 = getelementptr inbounds nuw i32, ptr %2, i64 %90
  store i32 %87, ptr %91, align 4, !tbaa !2
  %92 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i64 %76
  store i32 %87, ptr addrspace(3) %92, align 4, !tbaa !2
  br label %93

93:                                               ; preds = %75, %73
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %94 = zext nneg i32 %48 to i64
  %95 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @counts, i64 %94
  %96 = zext nneg i32 %47 to i64
  %97 = getelementptr inbounds nuw i32, ptr addrspace(3) %95, i64 %96
  %98 = load i32, ptr addrspace(3) %97, align 4, !tbaa !2
  %99 = add i32 %98, %55
  %100 = icmp eq i32 %48, 0
  br i1 %100, label %123, label %101

101:                                              ; preds = %93
  %102 = and i32 %12, 3
  %103 = icmp samesign ult i32 %48, 4
  br i1 %103, label %108, label %104

104:                                              ; preds = %101
  %105 = and i32 %12, 12
  br label %128

106:                                              ; preds = %128
  %107 = icmp eq i32 %102, 0
  br i1 %107, label %123, label %108

108:                                              ; preds = %106, %101
  %109 = phi i32 [ 0, %101 ], [ %151, %106 ]
  %110 = phi i32 [ %99, %101 ], [ %150, %106 ]
  %111 = icmp ne i32 %102, 0
  tail call void @llvm.assume(i1 %111)
  br label %112

112:                                              ; preds = %112, %108
  %113 = phi i32 [ %120, %112 ], [ %109, %108 ]
  %114 = phi i32 [ %119, %112 ], [ %110, %108 ]
  %115 = phi i32 [ %121, %112 ], [ 0, %108 ]
  %116 = zext nneg i32 %113 to i64
  %117 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i64 %116
  %118 = load i32, ptr addrspace(3) %117, align 4, !tbaa !2
  %119 = add i32 %118, %114
  %120 = add nuw nsw i32 %113, 1
  %121 = add i32 %115, 1
  %122 = icmp eq i32 %121, %102
  br i1 %122, label %123, label %112, !llvm.loop !6

123:                                              ; preds = %106, %112, %93
  %124 = phi i32 [ %99, %93 ], [ %150, %106 ], [ %119, %112 ]
  %125 = add i32 %124, %7
  %126 = zext i32 %125 to i64
  %127 = getelementptr inbounds nuw i32, ptr %1, i64 %126
  store i32 %11, ptr %127, align 4, !tbaa !2
  ret void

128:                                              ; preds = %128, %104
  %129 = phi i32 [ 0, %104 ], [ %151, %128 ]
  %130 = phi i32 [ %99, %104 ], [ %150, %128 ]
  %131 = phi i32 [ 0, %104 ], [ %152, %128 ]
  %132 = zext nneg i32 %129 to i64
  %133 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i64 %132
  %134 = load i32, ptr addrspace(3) %133, align 4, !tbaa !2
  %135 = add i32 %134, %130
  %136 = zext nneg i32 %129 to i64
  %137 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i64 %136
  %138 = getelementptr inbounds nuw i8, ptr addrspace(3) %137, i64 4
  %139 = load i32, ptr addrspace(3) %138, align 4, !tbaa !2
  %140 = add i32 %139, %135
  %141 = zext nneg i32 %129 to i64
  %142 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i64 %141
  %143 = getelementptr inbounds nuw i8, ptr addrspace(3) %142, i64 8
  %144 = load i32, ptr addrspace(3) %143, align 4, !tbaa !2
  %145 = add i32 %144, %140
  %146 = zext nneg i32 %129 to i64
  %147 = getelementptr inbounds nuw i32, ptr addrspace(3) @starts, i64 %146
  %148 = getelementptr inbounds nuw i8, ptr addrspace(3) %147, i64 12
  %149 = load i32, ptr addrspace(3) %148, align 4, !tbaa !2
  %150 = add i32 %149, %145
  %151 = add nuw nsw i32 %129, 4
  %152 = add i32 %131, 4
  %153 = icmp eq i32 %152, %105
  br i1 %153, label %106, label %128, !llvm.loop !8
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.activemask() #3

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid() #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #5

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #4 = { convergent nocallback nounwind }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
