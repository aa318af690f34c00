; An invalidation empties only the vector cache, so a load after it must be a vector load. Inline assembly may hold one.
; HAS gfx: (flat|global)_load_(dword|b32)
define amdgpu_kernel void @consume(ptr addrspace(1) %data, ptr addrspace(1) %out) {
  call void asm sideeffect "s_nop 0", ""()
  %x = load i32, ptr addrspace(1) %data
  store i32 %x, ptr addrspace(1) %out
  ret void
}
