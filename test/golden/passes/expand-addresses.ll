; RUN: minillc -mcpu=gfx900 -stop-after=expand-addresses %s
; A variable's address is the program counter plus a distance.
@cell = protected addrspace(1) global i32 7

define i32 @read() {
  %x = load i32, ptr addrspace(1) @cell
  ret i32 %x
}
