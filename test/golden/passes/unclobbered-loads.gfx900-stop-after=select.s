// minigolden wrote unclobbered-loads.gfx900-stop-after=select.s
# *** twice after select ***
bb.0:
  t1: i32 = arg<4>
  t2: i32 = arg<5>
  t3: i64 = pair t1, t2
  t28: v2i64 = scalar_load<132098> undef, t3, 0
  t20: i64 = extract t28, 0
  t21: i64 = extract t28, 1
  t27: i32 = scalar_load<72057594038059296> undef, t20, 0
  t25: void = vector_store<72057594038059264> 0, t21, 0, t27
  t24: i32 = vector_load<72057594038059264> 0, t20, 0
  t23: i32 = v_add_u32 t24, 1
  t22: void = vector_store<72057594038059264> 0, t21, 0, t23
  t17: void = ret
