; PCIe carries only add, exchange and compare-and-swap. Any other atomic is a loop, unless metadata promises nearer memory.
; EXPECT: --kernel host --host=0 i32[]=8 => arg0: i32[]=21
; EXPECT: --kernel promised i32[]=8 f32[]=1.5 => arg1: f32[]=3.5
; HAS gfx: _atomic_xor
; HAS gfx11: global_atomic_add_f32
; LACKS gfx: _atomic_(or|smax|max_i32|sub|inc)
; On gfx942 and gfx12 the device's own scope works on any memory.
; LACKS gfx7: _atomic_and
; LACKS gfx90: _atomic_and
; LACKS gfx10: _atomic_and
; LACKS gfx11: _atomic_and
define amdgpu_kernel void @host(ptr addrspace(1) %p) {
  %a = atomicrmw or ptr addrspace(1) %p, i32 7 monotonic
  %b = atomicrmw and ptr addrspace(1) %p, i32 13 syncscope("agent") monotonic
  %c = atomicrmw max ptr addrspace(1) %p, i32 20 monotonic
  %d = atomicrmw sub ptr addrspace(1) %p, i32 2 monotonic
  %e = atomicrmw uinc_wrap ptr addrspace(1) %p, i32 99 monotonic
  %f = atomicrmw add ptr addrspace(1) %p, i32 2 monotonic
  ret void
}

define amdgpu_kernel void @promised(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = atomicrmw xor ptr addrspace(1) %p, i32 7 monotonic, !amdgpu.no.remote.memory !{}
  %b = atomicrmw fadd ptr addrspace(1) %q, float 2.0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  ret void
}
