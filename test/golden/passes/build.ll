; RUN: minillc -mcpu=gfx900 -stop-after=build %s
; RUN: minillc -mcpu=sm_80 -stop-after=build %s
; A struct becomes its leaves, and a getelementptr becomes arithmetic.
define { i32, float } @element(ptr addrspace(1) %p, i64 %i) {
  %at = getelementptr { i32, float }, ptr addrspace(1) %p, i64 %i
  %pair = load { i32, float }, ptr addrspace(1) %at
  ret { i32, float } %pair
}
