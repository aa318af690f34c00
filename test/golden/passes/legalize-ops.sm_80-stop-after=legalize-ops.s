// minigolden wrote legalize-ops.sm_80-stop-after=legalize-ops.s
# *** integer after legalize-ops ***
bb.0:
  t1: void = ld_param
  t2: i32 = result<0> t1
  t7: i32 = bitreverse t2
  t8: i32 = ctlz t7
  t6: void = ret t8

# *** float after legalize-ops ***
bb.0:
  t1: void = ld_param
  t2: f32 = result<0> t1
  t5: void = ld_param<1>
  t6: f32 = result<0> t5
  t8: f32 = fcopysign t2, t6
  t10: void = ret t8

# *** by_constant after legalize-ops ***
bb.0:
  t1: void = ld_param
  t2: i32 = result<0> t1
  t8: i32 = mulhu t2, 0xcccccccd
  t10: i32 = srl t8, 3
  t6: void = ret t10
