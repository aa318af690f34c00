// minigolden wrote if-convert.gfx900-stop-after=if-convert.s
# *** maybe after if-convert ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i1 = trunc t2 ; divergent
  t6: i32 = add t1, 7 ; divergent
  t13: i32 = select t3, t6, t1 ; divergent
  t12: void = ret t13
