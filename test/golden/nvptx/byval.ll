; RUN: minillc -mcpu=sm_80 %s

%record = type { i8, i32, [2 x i64] }

define i32 @read_in_place(ptr byval(%record) %r) {
  %at = getelementptr inbounds %record, ptr %r, i64 0, i32 1
  %v = load i32, ptr %at
  ret i32 %v
}

; A pointer that the IR puts in local memory cannot be one into .param.
define i32 @declared_local(ptr addrspace(5) byval(i32) %p) {
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}

define i64 @indexed(ptr byval(%record) %r, i1 %which) {
  %i = zext i1 %which to i64
  %at = getelementptr inbounds %record, ptr %r, i64 0, i32 2, i64 %i
  %v = load i64, ptr %at
  ret i64 %v
}

define ptx_kernel void @passed_on(ptr addrspace(1) %out, ptr byval(%record) %r, i1 %which) {
  %v = call i64 @indexed(ptr byval(%record) %r, i1 %which)
  store i64 %v, ptr addrspace(1) %out
  ret void
}

; The copy keeps the padding.
define ptx_kernel void @written(ptr addrspace(1) %out, ptr byval(%record) %r) {
  store i8 1, ptr %r
  %v = load i32, ptr %r
  store i32 %v, ptr addrspace(1) %out
  ret void
}

define ptx_kernel void @grid_constant(ptr addrspace(1) %out, ptr byval(%record) "nvvm.grid_constant" %r) {
  %v = call i8 @first_byte(ptr %r)
  store i8 %v, ptr addrspace(1) %out
  ret void
}

define internal i8 @first_byte(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
