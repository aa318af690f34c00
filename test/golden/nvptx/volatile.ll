; RUN: minillc -mcpu=sm_80 %s
; RUN: minillc -mcpu=sm_50 %s
; ptxas deletes an unused ld.relaxed and an overwritten st.relaxed, so a volatile atomic access is .volatile, with fences.

define void @relaxed(ptr addrspace(1) %p) {
  %a = load atomic volatile i32, ptr addrspace(1) %p monotonic, align 4
  %b = load atomic volatile i32, ptr addrspace(1) %p syncscope("block") monotonic, align 4
  store atomic volatile i32 1, ptr addrspace(1) %p syncscope("block") monotonic, align 4
  store atomic volatile i32 2, ptr addrspace(1) %p syncscope("singlethread") seq_cst, align 4
  ret void
}

define i32 @ordered(ptr addrspace(1) %p) {
  %a = load atomic volatile i32, ptr addrspace(1) %p syncscope("device") acquire, align 4
  store atomic volatile i32 1, ptr addrspace(1) %p syncscope("block") release, align 4
  store atomic volatile i32 2, ptr addrspace(1) %p seq_cst, align 4
  ret i32 %a
}
