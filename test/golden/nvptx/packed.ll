; RUN: minillc -mcpu=sm_80 %s

; C code that points at a packed member claims an alignment that the address does not have.
@record = internal global <{ i8, i32, i16 }> <{ i8 1, i32 2, i16 3 }>, align 1
@member = internal global ptr getelementptr inbounds (i8, ptr @record, i64 1)

define i16 @direct() {
  %v = load i16, ptr getelementptr inbounds (i8, ptr @record, i64 5), align 2
  ret i16 %v
}

define i32 @out_of_sight() {
  %p = load volatile ptr, ptr @member
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

; No pointer to a misaligned i64 exists, so this stays one load.
define i64 @unaffected(ptr %p) {
  %v = load i64, ptr %p, align 8
  ret i64 %v
}
