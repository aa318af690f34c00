; Atomics on a $T at a $P. $I is the integer as wide as $T, and $A the one as wide as $P.

; The first load is only a guess, so it need not be atomic. A failed attempt has no effect, so it needs no ordering.
; An address on the stack gets here only if cmpxchg works there.
define $T @atomicrmw.loop($P %address, $T %value) {
entry:
  %guess = load $I, $P %address, align $align
  br label %loop
loop:
  %expected = phi $I [ %guess, %entry ], [ %found, %loop ]
  %old = $fromInt $I %expected to $T
  %new = call $T @$update($T %old, $T %value)
  %new.bits = $toInt $T %new to $I
  %attempt = cmpxchg $volatile $P %address, $I %expected, $I %new.bits $ordering monotonic, align $align, !noalias.addrspace !{i32 5, i32 6}
  %found = extractvalue { $I, i1 } %attempt, 0
  %stored = extractvalue { $I, i1 } %attempt, 1
  br i1 %stored, label %done, label %loop
done:
  %result = $fromInt $I %found to $T
  ret $T %result
}

define $T @atomicrmw.subword($P %address, $T %value) {
entry:
  %place = call { $P, i32 } @$locate($P %address)
  %word = extractvalue { $P, i32 } %place, 0
  %shift = extractvalue { $P, i32 } %place, 1
  %others = call i32 @other.bits(i32 %shift)
  %guess = load i32, $P %word, align 4
  br label %loop
loop:
  %expected = phi i32 [ %guess, %entry ], [ %found, %loop ]
  %old = call $T @from.word(i32 %expected, i32 %shift)
  %new = call $T @$update($T %old, $T %value)
  %new.bits = call i32 @to.word($T %new, i32 %shift)
  %kept = and i32 %expected, %others
  %merged = or i32 %kept, %new.bits
  %attempt = cmpxchg $volatile $P %word, i32 %expected, i32 %merged $ordering monotonic, align 4
  %found = extractvalue { i32, i1 } %attempt, 0
  %stored = extractvalue { i32, i1 } %attempt, 1
  br i1 %stored, label %done, label %loop
done:
  %result = call $T @from.word(i32 %found, i32 %shift)
  ret $T %result
}

; Or and xor with zeros leave the neighbours alone, so no loop is needed.
define $T @atomicrmw.subword.or($P %address, $T %value) {
  %result = call $T @bitwise.in.word($P %address, $T %value, i32 0)
  ret $T %result
}

define $T @atomicrmw.subword.and($P %address, $T %value) {
  %result = call $T @bitwise.in.word($P %address, $T %value, i32 -1)
  ret $T %result
}

define $T @bitwise.in.word($P %address, $T %value, i32 %identity) {
  %place = call { $P, i32 } @$locate($P %address)
  %word = extractvalue { $P, i32 } %place, 0
  %shift = extractvalue { $P, i32 } %place, 1
  %others = call i32 @other.bits(i32 %shift)
  %padding = and i32 %others, %identity
  %bits = call i32 @to.word($T %value, i32 %shift)
  %operand = or i32 %bits, %padding
  %found = atomicrmw $volatile $op $P %word, i32 %operand $ordering, align 4 $promises
  %result = call $T @from.word(i32 %found, i32 %shift)
  ret $T %result
}

; A failure that the neighbours caused is not the caller's, and is tried again.
define { $T, i1 } @cmpxchg.subword($P %address, $T %expected, $T %new) {
entry:
  %place = call { $P, i32 } @$locate($P %address)
  %word = extractvalue { $P, i32 } %place, 0
  %shift = extractvalue { $P, i32 } %place, 1
  %others = call i32 @other.bits(i32 %shift)
  %expected.bits = call i32 @to.word($T %expected, i32 %shift)
  %new.bits = call i32 @to.word($T %new, i32 %shift)
  %guess = load i32, $P %word, align 4
  %guessed = and i32 %guess, %others
  br label %loop
loop:
  %neighbours = phi i32 [ %guessed, %entry ], [ %found.neighbours, %loop ]
  %expected.word = or i32 %neighbours, %expected.bits
  %new.word = or i32 %neighbours, %new.bits
  %attempt = cmpxchg $volatile $P %word, i32 %expected.word, i32 %new.word $ordering $failure, align 4
  %found = extractvalue { i32, i1 } %attempt, 0
  %found.neighbours = and i32 %found, %others
  %settled = icmp eq i32 %found.neighbours, %neighbours
  br i1 %settled, label %done, label %loop
done:
  %old = call $T @from.word(i32 %found, i32 %shift)
  %stored = icmp eq $T %old, %expected
  %first = insertvalue { $T, i1 } poison, $T %old, 0
  %result = insertvalue { $T, i1 } %first, i1 %stored, 1
  ret { $T, i1 } %result
}

; The aligned word that holds an address, and the position of the address's lowest bit in it.
define { $P, i32 } @locate($P %address) {
  %word = call $P @llvm.ptrmask.$p.$A($P %address, $A -4)
  %number = ptrtoint $P %address to i32
  %byte = and i32 %number, 3
  %shift = shl i32 %byte, 3
  %first = insertvalue { $P, i32 } poison, $P %word, 0
  %place = insertvalue { $P, i32 } %first, i32 %shift, 1
  ret { $P, i32 } %place
}

define { $P, i32 } @locate.aligned($P %address) {
  %place = insertvalue { $P, i32 } zeroinitializer, $P %address, 0
  ret { $P, i32 } %place
}

define i32 @other.bits(i32 %shift) {
  %own = shl i32 $ones, %shift
  %others = xor i32 %own, -1
  ret i32 %others
}

define i32 @to.word($T %value, i32 %shift) {
  %bits = bitcast $T %value to $I
  %wide = zext $I %bits to i32
  %word = shl i32 %wide, %shift
  ret i32 %word
}

define $T @from.word(i32 %word, i32 %shift) {
  %wide = lshr i32 %word, %shift
  %bits = trunc i32 %wide to $I
  %value = bitcast $I %bits to $T
  ret $T %value
}

; No other thread can see the stack, and the hardware has no atomics on it.

define $T @load.private($P %address) {
  %value = load $volatile $T, $P %address, align $align
  ret $T %value
}

define void @store.private($T %value, $P %address) {
  store $volatile $T %value, $P %address, align $align
  ret void
}

define $T @atomicrmw.private($P %address, $T %value) {
  %old = load $volatile $T, $P %address, align $align
  %new = call $T @$update($T %old, $T %value)
  store $volatile $T %new, $P %address, align $align
  ret $T %old
}

define { $T, i1 } @cmpxchg.private($P %address, $T %expected, $T %new) {
  %old = load $volatile $T, $P %address, align $align
  %equal = icmp eq $T %old, %expected
  %chosen = select i1 %equal, $T %new, $T %old
  store $volatile $T %chosen, $P %address, align $align
  %first = insertvalue { $T, i1 } poison, $T %old, 0
  %result = insertvalue { $T, i1 } %first, i1 %equal, 1
  ret { $T, i1 } %result
}

; A flat address may be on the stack, where some of the hardware's atomics do not work.

define $T @load.anywhere(ptr %address) {
entry:
  %is.stack = call i1 @llvm.amdgcn.is.private(ptr %address)
  br i1 %is.stack, label %stack, label %elsewhere
stack:
  %slot = addrspacecast ptr %address to ptr addrspace(5)
  %own = load $volatile $T, ptr addrspace(5) %slot, align $align
  ret $T %own
elsewhere:
  %value = load atomic $volatile $T, ptr %address $ordering, align $align, !noalias.addrspace !{i32 5, i32 6}
  ret $T %value
}

define void @store.anywhere($T %value, ptr %address) {
entry:
  %is.stack = call i1 @llvm.amdgcn.is.private(ptr %address)
  br i1 %is.stack, label %stack, label %elsewhere
stack:
  %slot = addrspacecast ptr %address to ptr addrspace(5)
  store $volatile $T %value, ptr addrspace(5) %slot, align $align
  ret void
elsewhere:
  store atomic $volatile $T %value, ptr %address $ordering, align $align, !noalias.addrspace !{i32 5, i32 6}
  ret void
}

define $T @atomicrmw.anywhere(ptr %address, $T %value) {
entry:
  %is.stack = call i1 @llvm.amdgcn.is.private(ptr %address)
  br i1 %is.stack, label %stack, label %elsewhere
stack:
  %slot = addrspacecast ptr %address to ptr addrspace(5)
  %own = atomicrmw $volatile $rmw ptr addrspace(5) %slot, $T %value $ordering, align $align
  ret $T %own
elsewhere:
  %old = atomicrmw $volatile $rmw ptr %address, $T %value $ordering, align $align, !noalias.addrspace !{i32 5, i32 6} $promises
  ret $T %old
}

define { $T, i1 } @cmpxchg.anywhere(ptr %address, $T %expected, $T %new) {
entry:
  %is.stack = call i1 @llvm.amdgcn.is.private(ptr %address)
  br i1 %is.stack, label %stack, label %elsewhere
stack:
  %slot = addrspacecast ptr %address to ptr addrspace(5)
  %own = cmpxchg $volatile ptr addrspace(5) %slot, $T %expected, $T %new $ordering $failure, align $align
  ret { $T, i1 } %own
elsewhere:
  %result = cmpxchg $volatile ptr %address, $T %expected, $T %new $ordering $failure, align $align, !noalias.addrspace !{i32 5, i32 6}
  ret { $T, i1 } %result
}

; What each atomicrmw stores.

define $T @update.instruction($T %old, $T %value) {
  %new = $op $T %old, %value
  ret $T %new
}

define $T @update.intrinsic($T %old, $T %value) {
  %new = call $T @llvm.$op.$t($T %old, $T %value)
  ret $T %new
}

define $T @update.xchg($T %old, $T %value) {
  ret $T %value
}

define $T @update.nand($T %old, $T %value) {
  %both = and $T %old, %value
  %new = xor $T %both, -1
  ret $T %new
}

define $T @update.uinc_wrap($T %old, $T %value) {
  %next = add $T %old, 1
  %wraps = icmp uge $T %old, %value
  %new = select i1 %wraps, $T 0, $T %next
  ret $T %new
}

; Zero less one is the greatest number, so one minimum covers both reasons to wrap.
define $T @update.udec_wrap($T %old, $T %value) {
  %previous = add $T %old, -1
  %new = call $T @llvm.umin.$t($T %previous, $T %value)
  ret $T %new
}

; The difference exceeds the old value exactly when it has wrapped.
define $T @update.usub_cond($T %old, $T %value) {
  %difference = sub $T %old, %value
  %new = call $T @llvm.umin.$t($T %difference, $T %old)
  ret $T %new
}
