; RUN: minillc -mcpu=gfx900 -stop-after=split-offsets %s
; p[i + 3] becomes p[i] and 12 bytes.
define i32 @later(ptr addrspace(1) %p, i32 %i) {
  %j = add nsw i32 %i, 3
  %at = getelementptr inbounds i32, ptr addrspace(1) %p, i32 %j
  %x = load i32, ptr addrspace(1) %at
  ret i32 %x
}
