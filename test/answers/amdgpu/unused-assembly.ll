; Assembly that only computes an unused result is deleted. With side effects or a memory clobber it stays.
; LACKS: unused_text
; HAS: (?s)effect_text.*memory_text
define void @f() {
  %a = call i32 asm "// unused_text", "=v"()
  %b = call i32 asm sideeffect "// effect_text", "=v"()
  %c = call i32 asm "// memory_text", "=v,~{memory}"()
  ret void
}
