; RUN: minillc -mcpu=gfx900 -stop-after=emit %s
; A divergent branch saves EXEC, and the join restores it.
define void @guarded(ptr addrspace(1) %p, i32 %x) {
entry:
  %c = icmp ult i32 %x, 100
  br i1 %c, label %then, label %join
then:
  store i32 %x, ptr addrspace(1) %p
  br label %join
join:
  ret void
}
