; Fact: s_trap 2 is a no-op in a privileged wave on these chips. The wave has to tell the queue itself (read the doorbell, send
; the abort interrupt) and then stay halted in a loop; a bare s_sethalt leaves the host waiting for ever.
; Source: LLVM 21, AMDGPU.td (FeaturePrivEnabledTrap2NopBug) and SIInstrInfo.cpp (insertSimulatedTrap).
; EXPECT: --kernel check i32[1] i32=4 => arg0: i32[]=4
; HAS gfx110: (?s)s_sendmsg_rtn_b32.*MSG_INTERRUPT.*s_sethalt
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @check(ptr addrspace(1) %out, i32 %n) {
  %bad = icmp slt i32 %n, 0
  br i1 %bad, label %fail, label %ok
fail:
  call void @llvm.trap()
  unreachable
ok:
  store i32 %n, ptr addrspace(1) %out
  ret void
}
