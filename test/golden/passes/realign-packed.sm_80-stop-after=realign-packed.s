// minigolden wrote realign-packed.sm_80-stop-after=realign-packed.s
%packed = type <{ i8, i32 }>
@g = addrspace(1) global %packed <{ i8 1, i32 2 }>, align 8

define i32 @member() {
0:
  %p = getelementptr %packed, ptr addrspace(1) @g, i64 0, i32 1
  %x = load i32, ptr addrspace(1) %p, align 1
  ret i32 %x
}
