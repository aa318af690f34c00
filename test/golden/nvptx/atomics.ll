; RUN: minillc -mcpu=sm_80 %s
; RUN: minillc -mcpu=sm_50 %s

define i32 @orderings(ptr addrspace(1) %p, ptr addrspace(3) %s, i32 %v) {
  %a = atomicrmw sub ptr addrspace(1) %p, i32 %v seq_cst
  %b = atomicrmw umax ptr addrspace(3) %s, i32 %a syncscope("block") acq_rel
  fence syncscope("singlethread") seq_cst
  fence syncscope("device") release
  %c = load atomic i32, ptr addrspace(1) %p syncscope("device") acquire, align 4
  %pair = cmpxchg ptr addrspace(1) %p, i32 %c, i32 %b release monotonic
  %d = extractvalue { i32, i1 } %pair, 0
  store atomic i32 %d, ptr addrspace(3) %s seq_cst, align 4
  ret i32 %d
}

define i8 @byte(ptr addrspace(1) %p, i8 %v) {
  %r = atomicrmw nand ptr addrspace(1) %p, i8 %v monotonic
  ret i8 %r
}

define double @sum(ptr %p, double %v) {
  %r = atomicrmw fadd ptr %p, double %v syncscope("device") monotonic
  ret double %r
}
