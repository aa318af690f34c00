; An error has a file, a line, a column and a caret.
; RUN: not minillc -mcpu=gfx900 %s
; RUN: not minillc -mcpu=sm_80 < %s

define i32 @f(i32 %a) {
  %r = frobnicate i32 %a, 1
  ret i32 %r
}
