; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1100 %s
; Buffer accesses. The kernels have one descriptor for the wave. The function's may differ between lanes, so it loops.

define amdgpu_kernel void @masked_copy(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %in = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %from, i16 0, i64 48, i32 822243328)
  %out = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %to, i16 0, i64 96, i32 822243328)
  %offset = shl i32 %lane, 4
  %next = add i32 %offset, 16
  %v = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %in, i32 %next, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %v, ptr addrspace(8) %out, i32 %offset, i32 0, i32 2)
  ret void
}

define amdgpu_kernel void @records(ptr addrspace(1) %p) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %b = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %p, i16 12, i64 5, i32 285372416)
  %old = call i32 @llvm.amdgcn.struct.ptr.buffer.atomic.cmpswap.i32(i32 %lane, i32 0, ptr addrspace(8) %b, i32 %lane, i32 4, i32 0, i32 0)
  %byte = trunc i32 %old to i8
  call void @llvm.amdgcn.struct.ptr.buffer.store.i8(i8 %byte, ptr addrspace(8) %b, i32 %lane, i32 0, i32 8, i32 0)
  ret void
}

define i32 @own_buffer(ptr addrspace(1) %p) {
  %b = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %p, i16 0, i64 16, i32 822243328)
  %r = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 1, ptr addrspace(8) %b, i32 4, i32 0, i32 0)
  ret i32 %r
}
