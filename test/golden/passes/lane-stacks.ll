; RUN: minillc -mcpu=gfx900 -stop-after=lane-stacks %s
; Only some lanes reach the stackrestore, so each keeps its own top in the frame.
define i32 @array(i32 %x, i1 %early) {
entry:
  %saved = call ptr addrspace(5) @llvm.stacksave.p5()
  %n = and i32 %x, 3
  %count = add i32 %n, 1
  %a = alloca i32, i32 %count, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %a
  br i1 %early, label %free, label %read
free:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %saved)
  ret i32 0
read:
  %r = load volatile i32, ptr addrspace(5) %a
  ret i32 %r
}
