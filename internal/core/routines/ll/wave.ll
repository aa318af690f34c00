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
