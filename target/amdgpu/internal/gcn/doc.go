// Package gcn holds the facts about AMD's processors as tables: the chips, their registers,
// their instructions (instructions.txt) and the operands that each can encode. It has no passes.
//
// # Instructions in mir
//
// An instruction has the definitions and sources of its row, in that order. An optional one that
// is left out is Absent, except that an atomic that returns nothing simply has no definition.
// A vector instruction always has its VOP3 shape: lane masks, carries and conditions are operands.
// EXEC, SCC and M0 are implicit unless the row has an operand for which they are written as Physical
// registers. SCC is never live across a branch or from one block to the next.
//
// An instruction may leave out its first definition if one of its uses is InPlace: the result goes
// there. The last source of a Tied row is the old value of its destination. Unless the two operands are
// mir.Tied, it gets a move first where the registers differ, and so the definition must be EarlyClobber.
//
// A 16-bit value lives in the low half of a register, and the high half is garbage. An Immediate
// for a packed source is all 32 bits: to use an inline constant in both lanes, give it in the low
// half with mir.LowForHigh. s_cbranch_vccz and s_cbranch_vccnz take the label and then, if it is
// a value, the mask Fixed in VCC.
//
// # Memory
//
// An access has a ByteOffset. The definition comes first, and a Tied load adds the old value last.
//
//	SMEM     base pair, offset SGPR or Absent
//	DS       address, data...                  with two addresses, it has an OffsetPair
//	Flat     address pair, data
//	Global   address, data, base pair or Absent   the address is a pair, or one dword beside a base
//	Scratch  address or Absent, data, base SGPR or Absent
//	Buffer   address or Absent, data, base SGPR or Absent, descriptor
//
// Loads have no data. An atomic with a definition gets glc by itself. A flat access to global memory
// should have the flag OnlyGlobal.
//
// # Pseudo-instructions
//
//	SymbolAddress  defines an SGPR pair from a Symbol operand, relative to the PC or through the GOT.
//	Call           has IsCall set. Its first use is the callee in an SGPR pair; its other uses and its
//	               definitions are Fixed. It overwrites ReturnAddress.
//	DivergentCall  is a Call whose callee is in a VGPR pair. It needs no other operands: the loop
//	               over the callees keeps its masks and the scalar arguments in spill slots.
//	TailJump       leaves the function for the callee in TailCallee, its first use. The arguments follow, Fixed. With a
//	               definition, to work in, its last two uses are lane masks, and it does nothing unless they are equal.
//	Waterfall      is a buffer access whose descriptor and base are in VGPRs. It defines, after the result if that is not
//	               InPlace, SGPRs for those two and three lane masks. Its last use is the access's Op, as an Immediate.
//	Return         ends a Body. Its first use is Fixed in ReturnAddress, and the results follow, Fixed.
//	               A kernel ends in SEndpgm instead.
//	InlineAsm      prints its AssemblyText, where $N and ${N:modifier} name Operands[N] and $$ is a
//	               dollar. Clobbers are Fixed definitions that nothing uses.
//	Abort          tells the queue that the kernel has failed, and halts the wave for good.
//	IndexedRead    defines a VGPR from an index in an SGPR, and a tuple.
//	IndexedWrite   defines a tuple from such an index, a VGPR and the old tuple, to which it is Tied.
//	SchedBarrier   prints nothing. Only the kinds of instruction in its mask may be scheduled past it.
//	SchedGroup     prints nothing. It asks for a count of instructions of the kinds in its mask to come next.
//	Keep           prints nothing. Its uses stay in their registers until it.
//	Wait           waits until the Awaited kinds of access are done.
//	               It is merged with the computed waits, and dropped if none can be pending.
package gcn

//go:generate go run ./internal/gen
