// minigolden wrote constructors.gfx900-stop-after=constructors.s
@ready = addrspace(1) global i32 0
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @set_up, ptr null }]

define void @set_up() {
0:
  store i32 1, ptr addrspace(1) @ready
  ret void
}
@init_array.0 = private addrspace(1) global ptr @set_up, section ".init_array.200", align 8

define weak_odr amdgpu_kernel void @amdgcn.device.init() "amdgpu-flat-work-group-size"="1,1" "device-init" {
entry:
  %added.1 = ptrtoint ptr addrspace(1) @__init_array_start to i64
  %added.2 = ptrtoint ptr addrspace(1) @__init_array_end to i64
  br label %test
test:
  %added.4 = phi i64 [ %added.1, %entry ], [ %added.7, %call ]
  %added.5 = icmp eq i64 %added.4, %added.2
  br i1 %added.5, label %done, label %call
call:
  %added.7 = add i64 %added.4, 8
  %added.8 = inttoptr i64 %added.4 to ptr addrspace(1)
  %added.9 = getelementptr i8, ptr addrspace(1) %added.8, i32 0
  %added.10 = load ptr, ptr addrspace(1) %added.9, align 8
  call void %added.10()
  br label %test
done:
  ret void
}
@__init_array_start = external addrspace(1) constant [0 x ptr addrspace(1)]
@__init_array_end = external addrspace(1) constant [0 x ptr addrspace(1)]
