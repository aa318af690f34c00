; Each kind of symbol, section and relocation, and assembly with labels. It is for gfx900.
module asm ".globl helper"
module asm ".hidden helper"
module asm ".type helper,@function"
module asm "helper: v_add_u32 v0, 1, v0 ; the short form"
module asm "s_setpc_b64 s[30:31]"
module asm ".size helper, .-helper"

$shared = comdat any
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr null }]
@open = addrspace(1) global i32 1
@zeros = protected addrspace(1) global [100 x i32] zeroinitializer
@pooled = common addrspace(1) global i64 0
@text = private addrspace(4) constant [3 x i8] c"hi\00"
@maybe = extern_weak addrspace(1) global i32
@pointers = addrspace(4) constant { ptr addrspace(1), ptr addrspace(4) } { ptr addrspace(1) @open, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @text, i64 1) }
@twin = alias i32, ptr addrspace(1) @open

declare hidden i32 @helper(i32)

define internal void @start() {
  store i64 1, ptr addrspace(1) @pooled
  ret void
}

define linkonce_odr hidden i32 @shared(i32 %x) comdat {
  %r = call i32 @helper(i32 %x)
  ret i32 %r
}

define amdgpu_kernel void @k(i32 %n) {
  %left = call i32 asm "1: s_sub_u32 $0, $0, 3\0As_cbranch_scc1 done${:uid}\0As_branch 1b\0Adone${:uid}: s_waitcnt vmcnt(0) & lgkmcnt(0)", "=s,0,~{scc}"(i32 %n)
  %x = load i32, ptr addrspace(1) @open
  %y = load i32, ptr addrspace(1) @maybe
  %sum = add i32 %x, %y
  %all = add i32 %sum, %left
  %r = call i32 @shared(i32 %all)
  store i32 %r, ptr addrspace(1) @zeros
  ret void
}
