// minigolden wrote variadics.gfx900-stop-after=variadics.s
define internal i64 @second(ptr %varargs) {
0:
  %list = alloca ptr, addrspace(5)
  store ptr %varargs, ptr addrspace(5) %list, align 8
  %added.2 = load ptr, ptr addrspace(5) %list, align 8
  %added.3 = getelementptr i8, ptr %added.2, i32 3
  %added.4 = ptrtoint ptr %added.3 to i64
  %added.5 = and i64 %added.4, -4
  %added.6 = inttoptr i64 %added.5 to ptr
  %added.7 = getelementptr i8, ptr %added.6, i32 4
  store ptr %added.7, ptr addrspace(5) %list, align 8
  %a = load i32, ptr %added.6, align 4
  %added.9 = load ptr, ptr addrspace(5) %list, align 8
  %added.10 = getelementptr i8, ptr %added.9, i32 3
  %added.11 = ptrtoint ptr %added.10 to i64
  %added.12 = and i64 %added.11, -4
  %added.13 = inttoptr i64 %added.12 to ptr
  %added.14 = getelementptr i8, ptr %added.13, i32 8
  store ptr %added.14, ptr addrspace(5) %list, align 8
  %b = load i64, ptr %added.13, align 4
  ret i64 %b
}

define i64 @caller(i32 %a, i64 %b) {
0:
  %r.varargs = alloca [12 x i8], align 4, addrspace(5)
  %added.16 = getelementptr i8, ptr addrspace(5) %r.varargs, i32 0
  store i32 %a, ptr addrspace(5) %added.16, align 4
  %added.18 = getelementptr i8, ptr addrspace(5) %r.varargs, i32 4
  store i64 %b, ptr addrspace(5) %added.18, align 4
  %added.20 = addrspacecast ptr addrspace(5) %r.varargs to ptr
  %r = call i64 @second(ptr %added.20)
  ret i64 %r
}
declare void @llvm.va_start.p5(ptr addrspace(5))
