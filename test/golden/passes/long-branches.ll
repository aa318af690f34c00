; RUN: minillc -mcpu=gfx900 -stop-after=long-branches %s
; A directive may stand for any amount of code, so the branch past it becomes a jump through registers.
; UNCHECKED: the interpreter runs no inline assembly.
define void @guarded(ptr addrspace(1) %p, i32 %x) {
entry:
  %c = icmp ult i32 %x, 100
  br i1 %c, label %then, label %join
then:
  call void asm sideeffect ".fill 4, 4, 0xbf800000", ""()
  br label %join
join:
  ret void
}
