// minigolden wrote legalize-types.gfx900-stop-after=legalize-types.s
# *** promote after legalize-types ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t16: i32 = and t1, 255 ; divergent
  t13: i32 = srl t16, 1 ; divergent
  t9: void = ret t13

# *** expand after legalize-types ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i32 = arg<258> ; divergent
  t4: i32 = arg<259> ; divergent
  t25: i64 = pair t1, t2 ; divergent
  t26: i64 = pair t3, t4 ; divergent
  t7: i32 = arg<260> ; divergent
  t8: i32 = arg<261> ; divergent
  t9: i32 = arg<262> ; divergent
  t10: i32 = arg<263> ; divergent
  t29: i64 = pair t7, t8 ; divergent
  t30: i64 = pair t9, t10 ; divergent
  t33: i64 = xor t25, t29 ; divergent
  t34: i64 = xor t26, t30 ; divergent
  t36: i32 = trunc t33 ; divergent
  t37: i32 = hi t33 ; divergent
  t38: i32 = trunc t34 ; divergent
  t39: i32 = hi t34 ; divergent
  t23: void = ret t36, t37, t38, t39

# *** split after legalize-types ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t11: i32 = mul t1, t1 ; divergent
  t12: i32 = mul t2, t2 ; divergent
  t9: void = ret t11, t12
