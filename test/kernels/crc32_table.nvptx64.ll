; ModuleID = 'crc32_table.c'
source_filename = "crc32_table.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@table = internal unnamed_addr addrspace(4) constant [256 x i32] [i32 0, i32 1996959894, i32 -301047508, i32 -1727442502, i32 124634137, i32 1886057615, i32 -379345611, i32 -1637575261, i32 249268274, i32 2044508324, i32 -522852066, i32 -1747789432, i32 162941995, i32 2125561021, i32 -407360249, i32 -1866523247, i32 498536548, i32 1789927666, i32 -205950648, i32 -2067906082, i32 450548861, i32 1843258603, i32 -187386543, i32 -2083289657, i32 325883990, i32 1684777152, i32 -43845254, i32 -1973040660, i32 335633487, i32 1661365465, i32 -99664541, i32 -1928851979, i32 997073096, i32 1281953886, i32 -715111964, i32 -1570279054, i32 1006888145, i32 1258607687, i32 -770865667, i32 -1526024853, i32 901097722, i32 1119000684, i32 -608450090, i32 -1396901568, i32 853044451, i32 1172266101, i32 -589951537, i32 -1412350631, i32 651767980, i32 1373503546, i32 -925412992, i32 -1076862698, i32 565507253, i32 1454621731, i32 -809855591, i32 -1195530993, i32 671266974, i32 1594198024, i32 -972236366, i32 -1324619484, i32 795835527, i32 1483230225, i32 -1050600021, i32 -1234817731, i32 1994146192, i32 31158534, i32 -1731059524, i32 -271249366, i32 1907459465, i32 112637215, i32 -1614814043, i32 -390540237, i32 2013776290, i32 251722036, i32 -1777751922, i32 -519137256, i32 2137656763, i32 141376813, i32 -1855689577, i32 -429695999, i32 1802195444, i32 476864866, i32 -2056965928, i32 -228458418, i32 1812370925, i32 453092731, i32 -2113342271, i32 -183516073, i32 1706088902, i32 314042704, i32 -1950435094, i32 -54949764, i32 1658658271, i32 366619977, i32 -1932296973, i32 -69972891, i32 1303535960, i32 984961486, i32 -1547960204, i32 -725929758, i32 1256170817, i32 1037604311, i32 -1529756563, i32 -740887301, i32 1131014506, i32 879679996, i32 -1385723834, i32 -631195440, i32 1141124467, i32 855842277, i32 -1442165665, i32 -586318647, i32 1342533948, i32 654459306, i32 -1106571248, i32 -921952122, i32 1466479909, i32 544179635, i32 -1184443383, i32 -832445281, i32 1591671054, i32 702138776, i32 -1328506846, i32 -942167884, i32 1504918807, i32 783551873, i32 -1212326853, i32 -1061524307, i32 -306674912, i32 -1698712650, i32 62317068, i32 1957810842, i32 -355121351, i32 -1647151185, i32 81470997, i32 1943803523, i32 -480048366, i32 -1805370492, i32 225274430, i32 2053790376, i32 -468791541, i32 -1828061283, i32 167816743, i32 2097651377, i32 -267414716, i32 -2029476910, i32 503444072, i32 1762050814, i32 -144550051, i32 -2140837941, i32 426522225, i32 1852507879, i32 -19653770, i32 -1982649376, i32 282753626, i32 1742555852, i32 -105259153, i32 -1900089351, i32 397917763, i32 1622183637, i32 -690576408, i32 -1580100738, i32 953729732, i32 1340076626, i32 -776247311, i32 -1497606297, i32 1068828381, i32 1219638859, i32 -670225446, i32 -1358292148, i32 906185462, i32 1090812512, i32 -547295293, i32 -1469587627, i32 829329135, i32 1181335161, i32 -882789492, i32 -1134132454, i32 628085408, i32 1382605366, i32 -871598187, i32 -1156888829, i32 570562233, i32 1426400815, i32 -977650754, i32 -1296233688, i32 733239954, i32 1555261956, i32 -1026031705, i32 -1244606671, i32 752459403, i32 1541320221, i32 -1687895376, i32 -328994266, i32 1969922972, i32 40735498, i32 -1677130071, i32 -351390145, i32 1913087877, i32 83908371, i32 -1782625662, i32 -491226604, i32 2075208622, i32 213261112, i32 -1831694693, i32 -438977011, i32 2094854071, i32 198958881, i32 -2032938284, i32 -237706686, i32 1759359992, i32 534414190, i32 -2118248755, i32 -155638181, i32 1873836001, i32 414664567, i32 -2012718362, i32 -15766928, i32 1711684554, i32 285281116, i32 -1889165569, i32 -127750551, i32 1634467795, i32 376229701, i32 -1609899400, i32 -686959890, i32 1308918612, i32 956543938, i32 -1486412191, i32 -799009033, i32 1231636301, i32 1047427035, i32 -1362007478, i32 -640263460, i32 1088359270, i32 936918000, i32 -1447252397, i32 -558129467, i32 1202900863, i32 817233897, i32 -1111625188, i32 -893730166, i32 1404277552, i32 615818150, i32 -1160759803, i32 -841546093, i32 1423857449, i32 601450431, i32 -1285129682, i32 -1000256840, i32 1567103746, i32 711928724, i32 -1274298825, i32 -1022587231, i32 1510334235, i32 755167117], align 4

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @crc32_table(ptr noundef readonly captures(address) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %3, %9
  %11 = zext i32 %10 to i64
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 %11
  %13 = zext i32 %9 to i64
  %14 = getelementptr inbounds nuw i32, ptr %1, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !2
  %16 = zext i32 %15 to i64
  %17 = icmp eq i32 %15, 0
  br i1 %17, label %47, label %18

18:                                               ; preds = %4
  %19 = and i64 %16, 3
  %20 = icmp ult i32 %15, 4
  br i1 %20, label %25, label %21

21:                                               ; preds = %18
  %22 = and i64 %16, 4294967292
  br label %50

23:                                               ; preds = %50
  %24 = icmp eq i64 %19, 0
  br i1 %24, label %44, label %25

25:                                               ; preds = %23, %18
  %26 = phi i32 [ -1, %18 ], [ %88, %23 ]
  %27 = phi ptr [ %12, %18 ], [ %89, %23 ]
  %28 = icmp ne i64 %19, 0
  tail call void @llvm.assume(i1 %28)
  br label %29

29:                                               ; preds = %29, %25
  %30 = phi i32 [ %40, %29 ], [ %26, %25 ]
  %31 = phi ptr [ %41, %29 ], [ %27, %25 ]
  %32 = phi i64 [ %42, %29 ], [ 0, %25 ]
  %33 = load i8, ptr %31, align 1, !tbaa !6
  %34 = trunc i32 %30 to i8
  %35 = xor i8 %33, %34
  %36 = zext i8 %35 to i64
  %37 = getelementptr inbounds nuw i32, ptr addrspace(4) @table, i64 %36
  %38 = load i32, ptr addrspace(4) %37, align 4, !tbaa !2
  %39 = lshr i32 %30, 8
  %40 = xor i32 %38, %39
  %41 = getelementptr inbounds nuw i8, ptr %31, i64 1
  %42 = add i64 %32, 1
  %43 = icmp eq i64 %42, %19
  br i1 %43, label %44, label %29, !llvm.loop !7

44:                                               ; preds = %29, %23
  %45 = phi i32 [ %88, %23 ], [ %40, %29 ]
  %46 = xor i32 %45, -1
  br label %47

47:                                               ; preds = %44, %4
  %48 = phi i32 [ 0, %4 ], [ %46, %44 ]
  %49 = getelementptr inbounds nuw i32, ptr %2, i64 %13
  store i32 %48, ptr %49, align 4, !tbaa !2
  ret void

50:                                               ; preds = %50, %21
  %51 = phi i32 [ -1, %21 ], [ %88, %50 ]
  %52 = phi ptr [ %12, %21 ], [ %89, %50 ]
  %53 = phi i64 [ 0, %21 ], [ %90, %50 ]
  %54 = load i8, ptr %52, align 1, !tbaa !6
  %55 = trunc i32 %51 to i8
  %56 = xor i8 %54, %55
  %57 = zext i8 %56 to i64
  %58 = getelementptr inbounds nuw i32, ptr addrspace(4) @table, i64 %57
  %59 = load i32, ptr addrspace(4) %58, align 4, !tbaa !2
  %60 = lshr i32 %51, 8
  %61 = xor i32 %59, %60
  %62 = getelementptr inbounds nuw i8, ptr %52, i64 1
  %63 = load i8, ptr %62, align 1, !tbaa !6
  %64 = trunc i32 %61 to i8
  %65 = xor i8 %63, %64
  %66 = zext i8 %65 to i64
  %67 = getelementptr inbounds nuw i32, ptr addrspace(4) @table, i64 %66
  %68 = load i32, ptr addrspace(4) %67, align 4, !tbaa !2
  %69 = lshr i32 %61, 8
  %70 = xor i32 %68, %69
  %71 = getelementptr inbounds nuw i8, ptr %52, i64 2
  %72 = load i8, ptr %71, align 1, !tbaa !6
  %73 = trunc i32 %70 to i8
  %74 = xor i8 %72, %73
  %75 = zext i8 %74 to i64
  %76 = getelementptr inbounds nuw i32, ptr addrspace(4) @table, i64 %75
  %77 = load i32, ptr addrspace(4) %76, align 4, !tbaa !2
  %78 = lshr i32 %70, 8
  %79 = xor i32 %77, %78
  %80 = getelementptr inbounds nuw i8, ptr %52, i64 3
  %81 = load i8, ptr %80, align 1, !tbaa !6
  %82 = trunc i32 %79 to i8
  %83 = xor i8 %81, %82
  %84 = zext i8 %83 to i64
  %85 = getelementptr inbounds nuw i32, ptr addrspace(4) @table, i64 %84
  %86 = load i32, ptr addrspace(4) %85, align 4, !tbaa !2
  %87 = lshr i32 %79, 8
  %88 = xor i32 %86, %87
  %89 = getelementptr inbounds nuw i8, ptr %52, i64 4
  %90 = add i64 %53, 4
  %91 = icmp eq i64 %90, %22
  br i1 %91, label %23, label %50, !llvm.loop !9
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
