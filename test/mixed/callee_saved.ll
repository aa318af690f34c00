; Both sides keep more values across a call than the caller-saved registers hold, in lanes that are on and off.

define <8 x i32> @leaf(<8 x i32> %a) {
  %r = mul <8 x i32> %a, %a
  ret <8 x i32> %r
}

define i32 @far(ptr addrspace(1) %at) {
  %held = load <64 x i32>, ptr addrspace(1) %at
  %some = shufflevector <64 x i32> %held, <64 x i32> poison, <8 x i32> <i32 0, i32 9, i32 18, i32 27, i32 36, i32 45, i32 54, i32 63>
  %squares = call <8 x i32> @leaf(<8 x i32> %some)
  %one = extractelement <8 x i32> %squares, i32 5
  %inserted = insertelement <64 x i32> poison, i32 %one, i32 0
  %all = shufflevector <64 x i32> %inserted, <64 x i32> poison, <64 x i32> zeroinitializer
  %mixed = xor <64 x i32> %held, %all
  store <64 x i32> %mixed, ptr addrspace(1) %at
  ret i32 %one
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %held = load <64 x i32>, ptr addrspace(1) %row
  %first = extractelement <64 x i32> %held, i32 0
  %odd = trunc i32 %first to i1
  br i1 %odd, label %calls, label %join

calls:
  %at = getelementptr <64 x i32>, ptr addrspace(1) %row, i32 1
  %result = call i32 @far(ptr addrspace(1) %at)
  %sum = add i32 %result, %uniform
  store i32 %sum, ptr addrspace(1) %row
  br label %join

join:
  %to = getelementptr <64 x i32>, ptr addrspace(1) %row, i32 2
  store <64 x i32> %held, ptr addrspace(1) %to
  ret void
}
