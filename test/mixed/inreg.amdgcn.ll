; inreg arguments take the SGPRs that the implicit inputs leave free.

define i32 @far_few(i32 inreg %a, i32 %b, i64 inreg %c, i16 inreg %d, <2 x float> inreg %e, ptr addrspace(1) %row) {
  %d.to = getelementptr i8, ptr addrspace(1) %row, i32 8
  %e.to = getelementptr i8, ptr addrspace(1) %row, i32 16
  store i64 %c, ptr addrspace(1) %row
  store i16 %d, ptr addrspace(1) %d.to
  store <2 x float> %e, ptr addrspace(1) %e.to
  %r = sub i32 %a, %b
  ret i32 %r
}

define void @far_many(<8 x i32> inreg %a, <6 x i32> inreg %b, ptr addrspace(1) %to) {
  %b.to = getelementptr <8 x i32>, ptr addrspace(1) %to, i32 1
  store <8 x i32> %a, ptr addrspace(1) %to
  store <6 x i32> %b, ptr addrspace(1) %b.to
  ret void
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %x = load i32, ptr addrspace(1) %row
  %u = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %uniform)
  %u.64 = sext i32 %u to i64
  %u.16 = trunc i32 %u to i16
  %r = call i32 @far_few(i32 inreg %u, i32 %x, i64 inreg %u.64, i16 inreg %u.16, <2 x float> inreg <float 1.5, float -3.0>, ptr addrspace(1) %row)
  %r.to = getelementptr i8, ptr addrspace(1) %row, i32 32
  store i32 %r, ptr addrspace(1) %r.to
  %eight = insertelement <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>, i32 %u, i32 3
  %to = getelementptr i8, ptr addrspace(1) %row, i32 64
  call void @far_many(<8 x i32> inreg %eight, <6 x i32> inreg <i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>, ptr addrspace(1) %to)
  ret void
}
