; Loops that write to a $D, one $Unit of $step bytes at a time, with offsets of type $I. $enter skips a loop that has
; nothing to do, unless the length is known. $rest is the number of bytes after the last whole unit.

define void @memcpy($D %to, $S %from, $L %length, i1 %volatile) {
entry:
  %bytes = $toIndex $L %length to $I
  %whole = and $I %bytes, -$step
  %none = icmp eq $I %whole, 0
  $enter
loop:
  %offset = phi $I [ 0, %entry ], [ %next, %loop ]
  call void @copy.unit($D %to, $S %from, $I %offset)
  %next = add nuw $I %offset, $step
  %last = icmp eq $I %next, %whole
  br i1 %last, label %done, label %loop
done:
  %rest = urem $I %bytes, $step
  %to.rest = getelementptr i8, $D %to, $I %whole
  %from.rest = getelementptr i8, $S %from, $I %whole
  call void @llvm.memcpy.$d.$s.$I($D align $restAlign %to.rest, $S align $restAlign %from.rest, $I $rest, i1 $isVolatile)
  ret void
}

define void @copy.unit($D %to, $S %from, $I %offset) {
  %source = getelementptr i8, $S %from, $I %offset
  %unit = load $volatile $Unit, $S %source, align $align
  %destination = getelementptr i8, $D %to, $I %offset
  store $volatile $Unit %unit, $D %destination, align $align
  ret void
}

; A move to a higher address runs backwards, and so starts with the rest.
define void @memmove($D %to, $S %from, $L %length, i1 %volatile) {
entry:
  %backwards = call i1 @$compare($D %to, $S %from)
  br i1 %backwards, label %before, label %units
before:
  call void @move.rest($D %to, $S %from, $L %length)
  br label %units
units:
  call void @memmove.even($D %to, $S %from, $L %length, i1 %volatile)
  br i1 %backwards, label %done, label %after
after:
  call void @move.rest($D %to, $S %from, $L %length)
  br label %done
done:
  ret void
}

define void @move.rest($D %to, $S %from, $L %length) {
  %bytes = $toIndex $L %length to $I
  %whole = and $I %bytes, -$step
  %rest = urem $I %bytes, $step
  %to.rest = getelementptr i8, $D %to, $I %whole
  %from.rest = getelementptr i8, $S %from, $I %whole
  call void @llvm.memmove.$d.$s.$I($D align $restAlign %to.rest, $S align $restAlign %from.rest, $I $rest, i1 $isVolatile)
  ret void
}

; One loop serves both directions, so threads that differ in direction still run together.
define void @memmove.even($D %to, $S %from, $L %length, i1 %volatile) {
entry:
  %bytes = $toIndex $L %length to $I
  %whole = and $I %bytes, -$step
  %backwards = call i1 @$compare($D %to, $S %from)
  %top = sub $I %whole, $step
  %start = select i1 %backwards, $I %top, $I 0
  %end = select i1 %backwards, $I -$step, $I %whole
  %stride = select i1 %backwards, $I -$step, $I $step
  %none = icmp eq $I %whole, 0
  $enter
loop:
  %offset = phi $I [ %start, %entry ], [ %next, %loop ]
  call void @copy.unit($D %to, $S %from, $I %offset)
  %next = add $I %offset, %stride
  %last = icmp eq $I %next, %end
  br i1 %last, label %done, label %loop
done:
  ret void
}

define i1 @is.above($D %to, $S %from) {
  %above = icmp ugt $D %to, %from
  ret i1 %above
}

define i1 @is.above.flat($D %to, $S %from) {
  %to.flat = $flattenTo $D %to to ptr
  %from.flat = $flattenFrom $S %from to ptr
  %above = icmp ugt ptr %to.flat, %from.flat
  ret i1 %above
}

define void @memset($D %to, i8 %byte, $L %length, i1 %volatile) {
  %wide = zext i8 %byte to i32
  %word = mul i32 %wide, 16843009 ; a one in every byte
  %lane = $toLane i32 %word to $Lane
  %first = insertelement $Unit poison, $Lane %lane, i32 0
  %unit = shufflevector $Unit %first, $Unit poison, <$lanes x i32> zeroinitializer
  %bytes = $toIndex $L %length to $I
  %whole = and $I %bytes, -$step
  call void @fill($D %to, $Unit %unit, $I %whole)
  %rest = urem $I %bytes, $step
  %to.rest = getelementptr i8, $D %to, $I %whole
  call void @llvm.memset.$d.$I($D align $restAlign %to.rest, i8 %byte, $I $rest, i1 $isVolatile)
  ret void
}

define void @memset.pattern($D %to, $Unit %unit, $L %count, i1 %volatile) {
  %units = $toIndex $L %count to $I
  %bytes = mul $I %units, $step
  call void @fill($D %to, $Unit %unit, $I %bytes)
  ret void
}

define void @fill($D %to, $Unit %unit, $I %bytes) {
entry:
  %none = icmp eq $I %bytes, 0
  $enter
loop:
  %offset = phi $I [ 0, %entry ], [ %next, %loop ]
  %destination = getelementptr i8, $D %to, $I %offset
  store $volatile $Unit %unit, $D %destination, align $align
  %next = add nuw $I %offset, $step
  %last = icmp eq $I %next, %bytes
  br i1 %last, label %done, label %loop
done:
  ret void
}
