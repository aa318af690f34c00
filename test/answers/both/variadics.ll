; Arguments of several sizes, read by va_arg, and again through a copy of the list.
; 7 + 1 + 2.5 + 2^32 + 4, and the first once more.
; EXPECT: --kernel k f64[]=7 => arg0: f64[]=4.2949673115e+09
define internal double @total(double %first, ...) noinline {
  %slot = alloca ptr, align 8, addrspace(5)
  %list = addrspacecast ptr addrspace(5) %slot to ptr
  %other = alloca ptr, align 8, addrspace(5)
  %copy = addrspacecast ptr addrspace(5) %other to ptr
  call void @llvm.va_start.p0(ptr %list)
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %a = va_arg ptr %list, i32
  %b = va_arg ptr %list, double
  %c = va_arg ptr %list, i64
  %pair = va_arg ptr %list, {i32, i32}
  %again = va_arg ptr %copy, i32
  call void @llvm.va_end.p0(ptr %list)
  %d = extractvalue {i32, i32} %pair, 1
  %small = add i32 %a, %d
  %all = add i32 %small, %again
  %wide = sext i32 %all to i64
  %whole = add i64 %wide, %c
  %float = sitofp i64 %whole to double
  %some = fadd double %float, %b
  %r = fadd double %some, %first
  ret double %r
}
define KERNEL void @k(ptr addrspace(1) %p) {
  %pair = alloca {i32, i32}, addrspace(5)
  store {i32, i32} {i32 3, i32 4}, ptr addrspace(5) %pair
  %x = load double, ptr addrspace(1) %p
  %r = call double (double, ...) @total(double %x, i32 1, double 2.5, i64 4294967296, ptr addrspace(5) byval({i32, i32}) %pair)
  store double %r, ptr addrspace(1) %p
  ret void
}
