// minigolden wrote reduce-strength.gfx900-stop-after=reduce-strength.s
# *** column after reduce-strength ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i64 = pair t1, t2 ; divergent
  t4: i32 = arg<258> ; divergent
  t5: i32 = arg<259> ; divergent
  t6: i32 = arg<260> ; divergent
  t25: i64 = sext t5 ; divergent
  t26: i64 = mul t25, 0 ; divergent
  t27: i64 = mul t25, 1 ; divergent
  t28: i64 = sext t4 ; divergent
  t29: i64 = add t26, t28 ; divergent
  t30: i64 = add t27, 0 ; divergent
  t31: i64 = shl t29, 2 ; divergent
  t32: i64 = shl t30, 2 ; divergent
  t33: i64 = add t3, t31 ; divergent
  t34: i64 = add t32, 0 ; divergent
  t7: void = br -> bb.1
bb.1: ; from bb.0 bb.1
  t8: i32 = phi 0, t18
  t35: i64 = phi t33, t36
  t16: void = store<space 1, align 4> t35, 0 ; divergent
  t18: i32 = add nsw t8, 1
  t19: i1 = setslt t18, t6 ; divergent
  t36: i64 = add t35, t34 ; divergent
  t20: void = brcond t19 -> bb.1 bb.2
bb.2: ; from bb.1
  t22: void = ret
