; One lane's request to the host, as ROCm's printf makes it: it takes the first free packet, fills in a whole message
; of four words (standard output, the format, a string, a number), marks it ready, and raises the interrupt.
; EXPECT: --kernel k i64=42 => ok: 42
; ALSO LLC
define amdgpu_kernel void @k(i64 %n) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %place = getelementptr i8, ptr addrspace(4) %hidden, i64 80
  %buffer = load ptr addrspace(1), ptr addrspace(4) %place
  %fields = load volatile [6 x i64], ptr addrspace(1) %buffer
  %headers = extractvalue [6 x i64] %fields, 0
  %payloads = extractvalue [6 x i64] %fields, 1
  %link = extractvalue [6 x i64] %fields, 3
  %mask = extractvalue [6 x i64] %fields, 5
  %index = and i64 %link, %mask
  %header0 = inttoptr i64 %headers to ptr addrspace(1)
  %header = getelementptr [3 x i64], ptr addrspace(1) %header0, i64 %index
  store volatile {i64, i64, i32, i32} {i64 0, i64 1, i32 2, i32 1}, ptr addrspace(1) %header
  %payload0 = inttoptr i64 %payloads to ptr addrspace(1)
  %payload = getelementptr [512 x i64], ptr addrspace(1) %payload0, i64 %index
  %message = insertvalue [5 x i64] [i64 131, i64 0, i64 2924860384375589, i64 27503, i64 0], i64 %n, 4
  store volatile [5 x i64] %message, ptr addrspace(1) %payload
  %ready = getelementptr i64, ptr addrspace(1) %buffer, i64 4
  store atomic i64 %link, ptr addrspace(1) %ready release, align 8
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 0)
  ret void
}
