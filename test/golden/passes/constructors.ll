; RUN: minillc -mcpu=gfx900 -stop-after=constructors %s
; The constructor goes into .init_array, and a kernel calls all that is there.
@ready = addrspace(1) global i32 0
@llvm.global_ctors = appending addrspace(1) global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 200, ptr @set_up, ptr null}]

define void @set_up() {
  store i32 1, ptr addrspace(1) @ready
  ret void
}
