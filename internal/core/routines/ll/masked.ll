; Masked accesses to a vector $V of $T. $lanes is a call to one of the lane functions for each element.

define $V @masked.load($A %address, $M %mask, $V %data) {
  $lanes
  ret $V $result
}

define void @masked.store($V %data, $A %address, $M %mask) {
  $lanes
  ret void
}

define $T @lane.load($P %address, i1 %on, $T %otherwise) {
  %value = load $T, $P %address, align $align
  ret $T %value
}

define $T @lane.load.if($P %address, i1 %on, $T %otherwise) {
entry:
  br i1 %on, label %access, label %done
access:
  %value = load $T, $P %address, align $align
  br label %done
done:
  %result = phi $T [ %otherwise, %entry ], [ %value, %access ]
  ret $T %result
}

define void @lane.store($P %address, i1 %on, $T %value) {
  store $T %value, $P %address, align $align
  ret void
}

define void @lane.store.if($P %address, i1 %on, $T %value) {
entry:
  br i1 %on, label %access, label %done
access:
  store $T %value, $P %address, align $align
  br label %done
done:
  ret void
}
