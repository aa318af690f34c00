; A target that is missing, mistyped or not supported is refused by name.
; RUN: not minillc %s
; RUN: not minillc -mcpu=gxf900 %s
; RUN: not minillc -mcpu=gfx803 %s
; RUN: not minillc -march=nvptx %s
; RUN: not minillc -march=amdgcn -mcpu=sm_80 %s

define void @f() {
  ret void
}
