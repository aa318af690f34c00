// minigolden wrote divergence.gfx900-stop-after=divergence.s
# *** join after divergence ***
bb.0:
  t1: i32 = arg<4>
  t2: i32 = arg<5>
  t3: i64 = pair t1, t2
  t4: i64 = load<space 4, align 4> t3
  t9: i64 = add inbounds t3, 8
  t10: i32 = load<space 4, align 4> t9
  t11: i32 = arg<256> ; divergent
  t13: i32 = assert_zext t11, 10 ; divergent
  t37: i32 = shl t13, 2 ; divergent
  t38: i64 = zext t37 ; divergent
  t17: i64 = add t4, t38 ; divergent
  t18: i32 = mul t10, t10
  t20: i1 = seteq t13, 0 ; divergent
  t21: void = brcond t20 -> bb.1 bb.2
bb.1: ; from bb.0
  t22: void = store<space 1, align 4, volatile> t17, t18 ; divergent
  t23: void = br -> bb.2
bb.2: ; from bb.0 bb.1
  t24: i32 = phi 2, 1 ; divergent
  t25: void = store<space 1, align 4, volatile> t17, t24 ; divergent
  t29: void = ret
