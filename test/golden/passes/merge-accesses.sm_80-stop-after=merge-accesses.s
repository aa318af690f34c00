// minigolden wrote merge-accesses.sm_80-stop-after=merge-accesses.s
# *** sum after merge-accesses ***
bb.0:
  t1: void = ld_param
  t2: i64 = result<0> t1
  t12: v2i32 = load<space 1, align 8> t2
  t13: i32 = extract t12, 0
  t15: i32 = extract t12, 1
  t10: i32 = add t13, t15
  t11: void = ret t10
