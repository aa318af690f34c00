// minigolden wrote select.gfx900-stop-after=select.s
# *** integer after select ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t8: i32 = v_lshl_add_u32 t1, 2, t2 ; divergent
  t7: void = ret t8

# *** float after select ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: f32 = bitcast t1 ; divergent
  t3: i32 = arg<257> ; divergent
  t4: f32 = bitcast t3 ; divergent
  t5: f32 = fneg t2 ; divergent
  t10: f32 = v_fma_f32 t5, t4, t4 ; divergent
  t7: i32 = bitcast t10 ; divergent
  t9: void = ret t7

# *** masks after select ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: f32 = bitcast t2 ; divergent
  t17: i1 = v_cmp_eq_u32 0, t1 ; divergent
  t16: i1 = v_cmp_lt_f32 t3, 1e+00 ; divergent
  t15: i1 = s_and_mask t17, t16 ; divergent
  t14: i32 = v_cndmask_b32 0, 1, t15 ; divergent
  t10: void = ret t14

# *** scalar after select ***
bb.0:
  t1: i32 = arg<16>
  t2: i32 = arg<17>
  t6: i32 = s_mul_i32 t1, t2
  t5: void = ret t6
