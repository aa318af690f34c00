; for sm_80
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64"

@cells = internal addrspace(3) global [2 x i32] poison

define i32 @through_flat_pointer(i32 %x, i1 %c) {
  %slot = alloca i32
  %flat = addrspacecast ptr addrspace(3) @cells to ptr
  %either = select i1 %c, ptr %flat, ptr %slot
  store volatile i32 %x, ptr %either
  %r = load volatile i32, ptr %either
  ret i32 %r
}
