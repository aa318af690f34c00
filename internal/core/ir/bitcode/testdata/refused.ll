define void @jumps(ptr %p) {
  indirectbr ptr %p, []
}
