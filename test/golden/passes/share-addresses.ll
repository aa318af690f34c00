; RUN: minillc -mcpu=sm_80 -stop-after=share-addresses %s
; Neither store's block dominates the other, and both need the same sum.
define void @guarded(ptr addrspace(1) %p, i64 %i, i1 %c, i1 %d) {
entry:
  br i1 %c, label %first, label %between
first:
  %a = getelementptr [2 x i32], ptr addrspace(1) %p, i64 %i, i64 0
  store i32 1, ptr addrspace(1) %a
  br label %between
between:
  br i1 %d, label %second, label %done
second:
  %b = getelementptr [2 x i32], ptr addrspace(1) %p, i64 %i, i64 1
  store i32 2, ptr addrspace(1) %b
  br label %done
done:
  ret void
}
