; The end of a call to the host, as device printf, assert and malloc make it: record EXEC, then raise an interrupt with s.sendmsg if a mailbox is set.
; With no mailbox (0) nothing is sent, and 3 lanes record the mask 7.
; EXPECT: --kernel k --block 3 i32=0 i64[1] => arg1: i64[]=7
; ALSO LLC
define amdgpu_kernel void @k(i32 %mailbox, ptr addrspace(1) %p) {
  %active = call i64 @llvm.read_register.i64(metadata !0) convergent
  %low = and i64 %active, 4294967295
  store i64 %low, ptr addrspace(1) %p
  %none = icmp eq i32 %mailbox, 0
  br i1 %none, label %out, label %send
send:
  %id = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %mailbox)
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %id)
  br label %out
out:
  ret void
}
!0 = !{!"exec"}
