// minigolden wrote split-offsets.gfx900-stop-after=split-offsets.s
# *** later after split-offsets ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i64 = pair t1, t2 ; divergent
  t4: i32 = arg<258> ; divergent
  t14: i64 = sext t4 ; divergent
  t15: i64 = shl t14, 2 ; divergent
  t16: i64 = add t3, t15 ; divergent
  t18: i64 = add t16, 12 ; divergent
  t19: i32 = load<space 1, align 4> t18 ; divergent
  t13: void = ret t19
