// minigolden wrote loop-exits.gfx900-stop-after=loop-exits.s
# *** count after loop-exits ***
bb.0:
  t2: i32 = arg<257> ; divergent
  t4: i32 = and t2, 7 ; divergent
  t5: void = br -> bb.1
bb.1: ; from bb.0 bb.1
  t6: i32 = phi 0, t9
  t7: i32 = mul t6, t6
  t9: i32 = add t6, 1
  t10: i1 = setult t6, t4 ; divergent
  t16: i32 = exit_copy t7 ; divergent
  t11: void = brcond t10 -> bb.1 bb.2
bb.2: ; from bb.1
  t15: void = ret t16
