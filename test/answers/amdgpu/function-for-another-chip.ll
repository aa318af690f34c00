; A library's function that says which chips it is for compiles on the others too, where nothing may call it.
; HAS gfx9: s_trap
; HAS gfx11: v_dot4_i32_iu8
define i32 @mixed(i32 %a, i32 %b) "target-features"="+dot8-insts" {
  %r = call i32 @llvm.amdgcn.sudot4(i1 true, i32 %a, i1 false, i32 %b, i32 0, i1 false)
  ret i32 %r
}
