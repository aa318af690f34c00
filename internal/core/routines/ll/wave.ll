; Work across the lanes of an AMD wave.

; Takes in the active lanes one at a time, from the lowest.
define $T @wave.reduce($T %value) {
entry:
  %active = call i64 @llvm.amdgcn.ballot(i1 true)
  %first = call $T @llvm.amdgcn.readfirstlane($T %value)
  br label %loop
loop:
  %left = phi i64 [%active, %entry], [%rest, %loop]
  %sum = phi $T [$start, %entry], [%next, %loop]
  %lowest = call i64 @llvm.cttz(i64 %left, i1 true)
  %lane = trunc i64 %lowest to i32
  %x = call $T @llvm.amdgcn.readlane($T %value, i32 %lane)
  %next = $step
  %below = add i64 %left, -1
  %rest = and i64 %left, %below
  %more = icmp ne i64 %rest, 0
  br i1 %more, label %loop, label %done
done:
  ret $T %next
}

; The first lane does the atomic for all. Each lane then works out what it would have found if they had gone in order.
define $T @atomicrmw.shared($P %address, $T %value) {
entry:
  %active = call i64 @llvm.amdgcn.ballot(i1 true)
  %rank = call i32 @lanes.below(i64 %active)
  %sums = call { $T, $T } @$method($T %value, i64 %active, i32 %rank)
  %total = extractvalue { $T, $T } %sums, 0
  %before = extractvalue { $T, $T } %sums, 1
  %is.first = icmp eq i32 %rank, 0
  br i1 %is.first, label %first, label %done
first:
  %old = atomicrmw $rmw $P %address, $T %total $ordering, !noalias.addrspace !{i32 5, i32 6}$promises
  br label %done
done:
  %found = phi $T [ poison, %entry ], [ %old, %first ]
  %shared = call $T @llvm.amdgcn.readfirstlane($T %found)
  %later = call $T @$update($T %shared, $T %before)
  %result = select i1 %is.first, $T %shared, $T %later
  ret $T %result
}

define i32 @lanes.below(i64 %lanes) {
  %low = trunc i64 %lanes to i32
  %upper = lshr i64 %lanes, 32
  %high = trunc i64 %upper to i32
  %some = call i32 @llvm.amdgcn.mbcnt.lo(i32 %low, i32 0)
  %all = call i32 @llvm.amdgcn.mbcnt.hi(i32 %high, i32 %some)
  ret i32 %all
}

; These two give the sum of all the lanes, and that of the lanes below each. The first is for a value that all have.
define { $T, $T } @wave.count($T %value, i64 %active, i32 %rank) {
  %ones = call i64 @llvm.ctpop(i64 %active)
  %count = trunc i64 %ones to i32
  %count.wide = $widen i32 %count to $T
  %rank.wide = $widen i32 %rank to $T
  %total = mul $T %value, %count.wide
  %before = mul $T %value, %rank.wide
  %first = insertvalue { $T, $T } poison, $T %total, 0
  %sums = insertvalue { $T, $T } %first, $T %before, 1
  ret { $T, $T } %sums
}

define { $T, $T } @wave.scan($T %value, i64 %active, i32 %rank) {
entry:
  %own = call i32 @lanes.below(i64 -1)
  br label %loop
loop:
  %left = phi i64 [%active, %entry], [%rest, %loop]
  %sum = phi $T [$start, %entry], [%next, %loop]
  %earlier = phi $T [poison, %entry], [%before, %loop]
  %lowest = call i64 @llvm.cttz(i64 %left, i1 true)
  %lane = trunc i64 %lowest to i32
  %is.own = icmp eq i32 %lane, %own
  %before = select i1 %is.own, $T %sum, $T %earlier
  %x = call $T @llvm.amdgcn.readlane($T %value, i32 %lane)
  %next = $step
  %bit = shl i64 1, %lowest
  %rest = xor i64 %left, %bit
  %more = icmp ne i64 %rest, 0
  br i1 %more, label %loop, label %done
done:
  %first = insertvalue { $T, $T } poison, $T %next, 0
  %sums = insertvalue { $T, $T } %first, $T %before, 1
  ret { $T, $T } %sums
}
