; RUN: minillc -mcpu=gfx900 %s
; Constraints of inline assembly: both banks, an immediate, a tied output, a fixed register and a clobber.
; UNCHECKED: the interpreter does not run inline assembly; TestInlineAssembly does.

define i32 @banks(i32 %x, i32 inreg %y) {
  %r = call i32 asm "v_add_u32 $0, $1, $2", "=v,s,v"(i32 %y, i32 %x)
  ret i32 %r
}

define i32 @tied_and_fixed(i32 %x) {
  %both = call { i32, i32 } asm "v_add_u32 $0, $3, $2\0A\09v_mov_b32 $1, $0", "=v,=&{v7},0,i,~{v1}"(i32 %x, i32 5)
  %a = extractvalue { i32, i32 } %both, 0
  %b = extractvalue { i32, i32 } %both, 1
  %sum = add i32 %a, %b
  %r = add i32 %sum, %x
  ret i32 %r
}

; The clobber comes between the output and the inputs, so the escapes are renumbered and must keep their modifiers.
define i32 @modifiers(i32 %x) {
  %r = call i32 asm "v_add_u32 $0, ${2:c}, $1\0A\09v_add_u32 $0, ${2:n}0, $0", "=v,v,n,~{v5}"(i32 %x, i32 100)
  ret i32 %r
}
