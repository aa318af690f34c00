; RUN: minillc -mcpu=gfx700 %s
; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1030 %s
; RUN: minillc -mcpu=gfx1100 %s
; The waits and invalidations of the memory model. The simulator's memory is always in order,
; so these outputs are what shows them; each was compared with llc 22's.

define i32 @device_scope(ptr addrspace(1) %data, ptr addrspace(1) %flag) {
  store i32 1, ptr addrspace(1) %data
  %old = atomicrmw add ptr addrspace(1) %flag, i32 1 syncscope("agent") acq_rel
  %r = load i32, ptr addrspace(1) %data
  %sum = add i32 %r, %old
  ret i32 %sum
}

define i32 @group_scope(ptr addrspace(1) %data, ptr addrspace(1) %flag) {
  store i32 1, ptr addrspace(1) %data
  store atomic i32 1, ptr addrspace(1) %flag syncscope("workgroup") release, align 4
  %r = load atomic i32, ptr addrspace(1) %flag syncscope("workgroup") acquire, align 4
  ret i32 %r
}

define i32 @wave_scope(ptr addrspace(1) %data) {
  store i32 1, ptr addrspace(1) %data
  fence syncscope("wavefront") seq_cst
  %r = load atomic i32, ptr addrspace(1) %data syncscope("wavefront") acquire, align 4
  ret i32 %r
}

define i32 @volatile_accesses(ptr addrspace(1) %p) {
  %r = load volatile i32, ptr addrspace(1) %p
  store volatile i32 0, ptr addrspace(1) %p
  ret i32 %r
}

define i32 @device_load(ptr addrspace(1) %p) {
  %r = load atomic i32, ptr addrspace(1) %p syncscope("agent") acquire, align 4
  ret i32 %r
}

define void @nontemporal_accesses(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %x = load i32, ptr addrspace(1) %from, !nontemporal !0
  store i32 %x, ptr addrspace(1) %to, !nontemporal !0
  ret void
}

!0 = !{i32 1}
