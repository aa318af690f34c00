; Narrow integers are widened by the side that their attributes name, in registers and on the stack.

define signext i8 @far_signed(i1 zeroext %a, i8 signext %b, i16 zeroext %c, [32 x i32] %filler, i1 %d, i8 zeroext %e, i16 signext %f, ptr addrspace(1) %row) {
  %a.wide = zext i1 %a to i32
  %b.wide = sext i8 %b to i32
  %c.wide = zext i16 %c to i32
  %d.wide = zext i1 %d to i32
  %e.wide = zext i8 %e to i32
  %f.wide = sext i16 %f to i32
  %v0 = insertelement <6 x i32> poison, i32 %a.wide, i32 0
  %v1 = insertelement <6 x i32> %v0, i32 %b.wide, i32 1
  %v2 = insertelement <6 x i32> %v1, i32 %c.wide, i32 2
  %v3 = insertelement <6 x i32> %v2, i32 %d.wide, i32 3
  %v4 = insertelement <6 x i32> %v3, i32 %e.wide, i32 4
  %v5 = insertelement <6 x i32> %v4, i32 %f.wide, i32 5
  store <6 x i32> %v5, ptr addrspace(1) %row
  %r = mul i8 %b, %e
  ret i8 %r
}

define zeroext i16 @far_unsigned(i32 %a) {
  %r = trunc i32 %a to i16
  ret i16 %r
}

define i1 @far_truth(i32 %a) {
  %r = trunc i32 %a to i1
  ret i1 %r
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %x = load i32, ptr addrspace(1) %row
  %y = mul i32 %x, 40503
  %x.1 = trunc i32 %x to i1
  %x.8 = trunc i32 %x to i8
  %x.16 = trunc i32 %x to i16
  %y.8 = trunc i32 %y to i8
  %y.16 = trunc i32 %y to i16
  %truth = call i1 @far_truth(i32 %y)
  ; llc takes an i1 on the stack for a byte of 0 or 1, and does not clean one that a call returned.
  %less = icmp slt i32 %y, %x
  %signed = call signext i8 @far_signed(i1 zeroext %x.1, i8 signext %x.8, i16 zeroext %x.16, [32 x i32] zeroinitializer, i1 %less, i8 zeroext %y.8, i16 signext %y.16, ptr addrspace(1) %row)
  %unsigned = call zeroext i16 @far_unsigned(i32 %y)
  %signed.wide = sext i8 %signed to i32
  %unsigned.wide = zext i16 %unsigned to i32
  %sum = add i32 %signed.wide, %unsigned.wide
  %to = getelementptr i32, ptr addrspace(1) %row, i32 8
  %chosen = select i1 %truth, i32 %sum, i32 %signed.wide
  store i32 %chosen, ptr addrspace(1) %to
  ret void
}
