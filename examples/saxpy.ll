; y = a*x + y, one element for each thread of a block.
;
;   minillc -mcpu=gfx900 examples/saxpy.ll -o -
;   minisim -mcpu=gfx900 examples/saxpy.ll --kernel saxpy --block 4 f32=2 'f32[]=1,2,3' 'f32[]=10,20,30' i32=3

define amdgpu_kernel void @saxpy(float %a, ptr addrspace(1) %x, ptr addrspace(1) %y, i32 %n) {
entry:
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %inside = icmp ult i32 %i, %n
  br i1 %inside, label %body, label %done

body:
  %x.at = getelementptr inbounds float, ptr addrspace(1) %x, i32 %i
  %y.at = getelementptr inbounds float, ptr addrspace(1) %y, i32 %i
  %x.i = load float, ptr addrspace(1) %x.at
  %y.i = load float, ptr addrspace(1) %y.at
  %sum = call float @llvm.fma.f32(float %a, float %x.i, float %y.i)
  store float %sum, ptr addrspace(1) %y.at
  br label %done

done:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare float @llvm.fma.f32(float, float, float)
