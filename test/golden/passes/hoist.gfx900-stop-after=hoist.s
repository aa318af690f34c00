// minigolden wrote hoist.gfx900-stop-after=hoist.s
# *** invariant after hoist ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t4: i32 = and t2, 7 ; divergent
  t7: i32 = mul t1, t1 ; divergent
  t5: void = br -> bb.1
bb.1: ; from bb.0 bb.1
  t6: i32 = phi 0, t10
  t8: i32 = xor t7, t6 ; divergent
  t10: i32 = add t6, 1
  t11: i1 = setult t6, t4 ; divergent
  t12: void = brcond t11 -> bb.1 bb.2
bb.2: ; from bb.1
  t16: void = ret t8
