; ModuleID = 'packed16.c'
source_filename = "packed16.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected ptx_kernel void @packed16(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4, half noundef %5, i16 noundef zeroext %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw <2 x half>, ptr %0, i64 %13
  %15 = load <2 x half>, ptr %14, align 4, !tbaa !6
  %16 = getelementptr inbounds nuw <2 x half>, ptr %1, i64 %13
  %17 = load <2 x half>, ptr %16, align 4, !tbaa !6
  %18 = insertelement <2 x half> poison, half %5, i64 0
  %19 = shufflevector <2 x half> %18, <2 x half> poison, <2 x i32> zeroinitializer
  %20 = fmul <2 x half> %19, %15
  %21 = fadd <2 x half> %20, %17
  %22 = shl i32 %12, 2
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %23
  store <2 x half> %21, ptr %24, align 4, !tbaa !6
  %25 = fneg <2 x half> %15
  %26 = shufflevector <2 x half> %25, <2 x half> poison, <2 x i32> <i32 1, i32 0>
  %27 = tail call <2 x half> @llvm.fabs.v2f16(<2 x half> %17)
  %28 = fmul <2 x half> %26, %27
  %29 = shufflevector <2 x half> %15, <2 x half> poison, <2 x i32> zeroinitializer
  %30 = fsub <2 x half> %28, %29
  %31 = or disjoint i32 %22, 1
  %32 = zext i32 %31 to i64
  %33 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %32
  store <2 x half> %30, ptr %33, align 4, !tbaa !6
  %34 = fsub <2 x half> %15, %17
  %35 = tail call <2 x half> @llvm.maxnum.v2f16(<2 x half> %34, <2 x half> splat (half 0xH3000))
  %36 = or disjoint i32 %22, 2
  %37 = zext i32 %36 to i64
  %38 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %37
  store <2 x half> %35, ptr %38, align 4, !tbaa !6
  %39 = extractelement <2 x half> %15, i64 0
  %40 = extractelement <2 x half> %17, i64 1
  %41 = fcmp olt half %39, %40
  %42 = extractelement <2 x half> %15, i64 1
  %43 = extractelement <2 x half> %17, i64 0
  %44 = select i1 %41, half %42, half %43
  %45 = insertelement <2 x half> poison, half %44, i64 0
  %46 = fmul half %39, %42
  %47 = fadd half %5, %46
  %48 = insertelement <2 x half> %45, half %47, i64 1
  %49 = or disjoint i32 %22, 3
  %50 = zext i32 %49 to i64
  %51 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %50
  store <2 x half> %48, ptr %51, align 4, !tbaa !6
  %52 = shl i32 %12, 1
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw <2 x i16>, ptr %3, i64 %53
  %55 = load <2 x i16>, ptr %54, align 4, !tbaa !6
  %56 = or disjoint i32 %52, 1
  %57 = zext i32 %56 to i64
  %58 = getelementptr inbounds nuw <2 x i16>, ptr %3, i64 %57
  %59 = load <2 x i16>, ptr %58, align 4, !tbaa !6
  %60 = mul <2 x i16> %59, %55
  %61 = shufflevector <2 x i16> %55, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  %62 = add <2 x i16> %60, %61
  %63 = getelementptr inbounds nuw <2 x i16>, ptr %4, i64 %23
  store <2 x i16> %62, ptr %63, align 4, !tbaa !6
  %64 = tail call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %55, <2 x i16> %59)
  %65 = getelementptr inbounds nuw <2 x i16>, ptr %4, i64 %32
  store <2 x i16> %64, ptr %65, align 4, !tbaa !6
  %66 = tail call <2 x i16> @llvm.smin.v2i16(<2 x i16> %55, <2 x i16> %59)
  %67 = insertelement <2 x i16> poison, i16 %6, i64 0
  %68 = shufflevector <2 x i16> %67, <2 x i16> poison, <2 x i32> zeroinitializer
  %69 = ashr <2 x i16> %66, %68
  %70 = getelementptr inbounds nuw <2 x i16>, ptr %4, i64 %37
  store <2 x i16> %69, ptr %70, align 4, !tbaa !6
  %71 = shl <2 x i16> %55, %68
  %72 = lshr <2 x i16> %59, splat (i16 9)
  %73 = or <2 x i16> %72, %71
  %74 = icmp sgt <2 x i16> %55, %59
  %75 = sext <2 x i1> %74 to <2 x i16>
  %76 = xor <2 x i16> %73, %75
  %77 = getelementptr inbounds nuw <2 x i16>, ptr %4, i64 %50
  store <2 x i16> %76, ptr %77, align 4, !tbaa !6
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
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
