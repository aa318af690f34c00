// minigolden wrote share-addresses.sm_80-stop-after=share-addresses.s
# *** guarded after share-addresses ***
bb.0:
  t1: void = ld_param
  t2: i64 = result<0> t1
  t4: void = ld_param<1>
  t5: i64 = result<0> t4
  t6: void = ld_param<2>
  t7: i32 = result<0> t6
  t32: i32 = and t7, 1
  t33: i1 = seteq t32, 1
  t9: void = ld_param<3>
  t10: i32 = result<0> t9
  t34: i32 = and t10, 1
  t35: i1 = seteq t34, 1
  t14: i64 = shl t5, 3
  t15: i64 = add t2, t14
  t12: void = brcond t33 -> bb.1 bb.2
bb.1: ; from bb.0
  t19: void = store<space 1, align 4> t15, 1
  t20: void = br -> bb.2
bb.2: ; from bb.0 bb.1
  t21: void = brcond t35 -> bb.3 bb.4
bb.3: ; from bb.2
  t26: i64 = add t15, 4
  t28: void = store<space 1, align 4> t26, 2
  t29: void = br -> bb.4
bb.4: ; from bb.2 bb.3
  t31: void = ret
