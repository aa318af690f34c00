// minigolden wrote legalize-ops.gfx900-stop-after=legalize-ops.s
# *** integer after legalize-ops ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t6: i32 = ffbl t1 ; divergent
  t8: i32 = umin t6, 32 ; divergent
  t5: void = ret t8

# *** float after legalize-ops ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t3: i32 = arg<257> ; divergent
  t10: i32 = bit_select 0x7fffffff, t1, t3 ; divergent
  t8: void = ret t10

# *** by_constant after legalize-ops ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t7: i32 = mulhu t1, 0xcccccccd ; divergent
  t9: i32 = srl t7, 3 ; divergent
  t5: void = ret t9
