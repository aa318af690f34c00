; RUN: minillc -mcpu=sm_80 %s

; A frozen value is one number at all of its uses, so its register is written on every path.
; EXPECT: --kernel frozen i32[]=-5 i32=0 => arg0: i32[]=0
define ptx_kernel void @frozen(ptr addrspace(1) %out, i32 %n) {
entry:
  %wanted = icmp ne i32 %n, 0
  br i1 %wanted, label %read, label %join
read:
  %loaded = load volatile i32, ptr addrspace(1) %out
  br label %join
join:
  %maybe = phi i32 [ undef, %entry ], [ %loaded, %read ]
  %frozen = freeze i32 %maybe
  %high = lshr i32 %frozen, 1
  %low = and i32 %frozen, 1
  %twice = shl i32 %high, 1
  %again = add i32 %twice, %low
  %difference = sub i32 %again, %frozen
  store i32 %difference, ptr addrspace(1) %out
  ret void
}

; PTX has no mode for a function to inherit, since each instruction says whether it flushes. "dynamic" keeps denormals.
define float @dynamic(float %a, float %b) "denormal-fp-math"="dynamic,dynamic" {
  %q = fdiv float %a, %b
  ret float %q
}
