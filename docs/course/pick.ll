; Reads the value that one lane holds. Which lane, is itself loaded from memory.
define i32 @pick(ptr addrspace(1) %p, i32 %value) {
  %loaded = load i32, ptr addrspace(1) %p
  %lane = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %loaded)
  %picked = call i32 @llvm.amdgcn.readlane.i32(i32 %value, i32 %lane)
  ret i32 %picked
}
