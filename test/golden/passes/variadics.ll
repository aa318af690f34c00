; RUN: minillc -mcpu=gfx900 -stop-after=variadics %s
; The caller fills a buffer, and the callee walks it.
define internal i64 @second(...) {
  %list = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %list)
  %a = va_arg ptr addrspace(5) %list, i32
  %b = va_arg ptr addrspace(5) %list, i64
  ret i64 %b
}

define i64 @caller(i32 %a, i64 %b) {
  %r = call i64 (...) @second(i32 %a, i64 %b)
  ret i64 %r
}
