// minigolden wrote ptx-conventions.sm_80-nvptx-cuda-atomics-stop-after=ptx-conventions.s
define i32 @count(ptr addrspace(1) %p) {
0:
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("device") monotonic
  ret i32 %old
}
