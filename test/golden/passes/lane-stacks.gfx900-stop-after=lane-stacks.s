// minigolden wrote lane-stacks.gfx900-stop-after=lane-stacks.s
# *** array after lane-stacks ***
bb.0:
  t21: i32 = frame<0>
  t22: i32 = stacksave
  t23: void = store<space 5, align 4> t21, t22 after t22
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i1 = trunc t2 ; divergent
  t24: i32 = load<space 5, align 4> t21 after t23
  t6: i32 = and t1, 3 ; divergent
  t8: i32 = add t6, 1 ; divergent
  t10: i32 = mul t8, 4 ; divergent
  t26: i32 = add t24, 3
  t28: i32 = and t26, 0xfffffffc
  t29: i32 = add t28, t10 ; divergent
  t30: void = store<space 5, align 4> t21, t29 after t23 ; divergent
  t31: i32 = stacksave after t30
  t32: i32 = usubsat t29, t31 ; divergent
  t33: i32 = dyn_alloca<1> t32 after t31
  t12: void = store<space 5, align 4, volatile> t28, t1 after t33 ; divergent
  t13: void = brcond t3 -> bb.1 bb.2
bb.1: ; from bb.0
  t34: void = store<space 5, align 4> t21, t24
  t16: void = br -> bb.3
bb.2: ; from bb.0
  t17: i32 = load<space 5, align 4, volatile> t28
  t18: void = br -> bb.3
bb.3: ; from bb.1 bb.2
  t19: i32 = phi 0, t17
  t20: void = ret t19
