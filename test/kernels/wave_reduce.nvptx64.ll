; ModuleID = 'wave_reduce.c'
source_filename = "wave_reduce.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected ptx_kernel void @wave_reduce(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = tail call noundef range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %12 = tail call i32 @llvm.nvvm.activemask()
  %13 = zext i32 %12 to i64
  %14 = zext i32 %10 to i64
  %15 = getelementptr inbounds nuw i32, ptr %0, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !2
  %17 = getelementptr inbounds nuw float, ptr %1, i64 %14
  %18 = load float, ptr %17, align 4, !tbaa !6
  %19 = xor i32 %11, 16
  %20 = zext nneg i32 %19 to i64
  %21 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %16, i32 %19, i32 31)
  %22 = shl nuw nsw i64 1, %20
  %23 = and i64 %22, %13
  %24 = icmp eq i64 %23, 0
  %25 = select i1 %24, i32 0, i32 %21
  %26 = tail call i32 @llvm.smax.i32(i32 %25, i32 %16)
  %27 = bitcast float %18 to i32
  %28 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %27, i32 %19, i32 31)
  %29 = bitcast i32 %28 to float
  %30 = select i1 %24, float 0.000000e+00, float %29
  %31 = fadd float %18, %30
  %32 = xor i32 %11, 8
  %33 = zext nneg i32 %32 to i64
  %34 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %26, i32 %32, i32 31)
  %35 = shl nuw nsw i64 1, %33
  %36 = and i64 %35, %13
  %37 = icmp eq i64 %36, 0
  %38 = select i1 %37, i32 0, i32 %34
  %39 = tail call i32 @llvm.smax.i32(i32 %38, i32 %26)
  %40 = bitcast float %31 to i32
  %41 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %40, i32 %32, i32 31)
  %42 = bitcast i32 %41 to float
  %43 = select i1 %37, float 0.000000e+00, float %42
  %44 = fadd float %31, %43
  %45 = xor i32 %11, 4
  %46 = zext nneg i32 %45 to i64
  %47 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %39, i32 %45, i32 31)
  %48 = shl nuw nsw i64 1, %46
  %49 = and i64 %48, %13
  %50 = icmp eq i64 %49, 0
  %51 = select i1 %50, i32 0, i32 %47
  %52 = tail call i32 @llvm.smax.i32(i32 %51, i32 %39)
  %53 = bitcast float %44 to i32
  %54 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %53, i32 %45, i32 31)
  %55 = bitcast i32 %54 to float
  %56 = select i1 %50, float 0.000000e+00, float %55
  %57 = fadd float %44, %56
  %58 = xor i32 %11, 2
  %59 = zext nneg i32 %58 to i64
  %60 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %52, i32 %58, i32 31)
  %61 = shl nuw nsw i64 1, %59
  %62 = and i64 %61, %13
  %63 = icmp eq i64 %62, 0
  %64 = select i1 %63, i32 0, i32 %60
  %65 = tail call i32 @llvm.smax.i32(i32 %64, i32 %52)
  %66 = bitcast float %57 to i32
  %67 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %66, i32 %58, i32 31)
  %68 = bitcast i32 %67 to float
  %69 = select i1 %63, float 0.000000e+00, float %68
  %70 = fadd float %57, %69
  %71 = xor i32 %11, 1
  %72 = zext nneg i32 %71 to i64
  %73 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %65, i32 %71, i32 31)
  %74 = shl nuw nsw i64 1, %72
  %75 = and i64 %74, %13
  %76 = icmp eq i64 %75, 0
  %77 = select i1 %76, i32 0, i32 %73
  %78 = tail call i32 @llvm.smax.i32(i32 %77, i32 %65)
  %79 = bitcast float %70 to i32
  %80 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %79, i32 %71, i32 31)
  %81 = bitcast i32 %80 to float
  %82 = select i1 %76, float 0.000000e+00, float %81
  %83 = fadd float %70, %82
  %84 = icmp slt i32 %16, 0
  %85 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 %12, i1 %84)
  %86 = mul i32 %10, 3
  %87 = zext i32 %86 to i64
  %88 = getelementptr inbounds nuw i32, ptr %2, i64 %87
  store i32 %78, ptr %88, align 4, !tbaa !2
  %89 = icmp eq i32 %16, %78
  %90 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 %12, i1 %89)
  %91 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %90, i1 true)
  %92 = add i32 %86, 1
  %93 = zext i32 %92 to i64
  %94 = getelementptr inbounds nuw i32, ptr %2, i64 %93
  store i32 %91, ptr %94, align 4, !tbaa !2
  %95 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %12, i1 true)
  %96 = icmp eq i32 %12, 0
  %97 = select i1 %96, i32 -1, i32 %95
  %98 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %12, i32 %16, i32 %97, i32 31)
  %99 = sub nsw i32 %16, %98
  %100 = add i32 %86, 2
  %101 = zext i32 %100 to i64
  %102 = getelementptr inbounds nuw i32, ptr %2, i64 %101
  store i32 %99, ptr %102, align 4, !tbaa !2
  %103 = getelementptr inbounds nuw float, ptr %3, i64 %14
  store float %83, ptr %103, align 4, !tbaa !6
  %104 = icmp eq i32 %11, 0
  br i1 %104, label %105, label %110

105:                                              ; preds = %5
  %106 = lshr i32 %10, 5
  %107 = zext nneg i32 %106 to i64
  %108 = getelementptr inbounds nuw i64, ptr %4, i64 %107
  %109 = zext i32 %85 to i64
  store i64 %109, ptr %108, align 8, !tbaa !8
  br label %110

110:                                              ; preds = %105, %5
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid() #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.activemask() #2

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.idx.i32(i32, i32, i32, i32) #2

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #3

attributes #0 = { convergent norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"long long", !4, i64 0}
