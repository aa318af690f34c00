// Code generated from instructions.txt by internal/gen. DO NOT EDIT.

package gcn

import "minillc/internal/core/mir"

// The instructions, named after their gfx9 mnemonics.
const (
	SymbolAddress mir.Op = mir.FirstTarget + iota
	Call
	DivergentCall
	TailJump
	Waterfall
	Return
	InlineAsm
	Wait
	Keep
	Abort
	IndexedRead
	IndexedWrite
	SchedBarrier
	SchedGroup
	Label
	Anchor
	Align
	LongJump
	SMovB32
	SMovB64
	SMovMask
	SBrevB32
	SBrevB64
	SFf1I32B32
	SFf1I32B64
	SFlbitI32B32
	SFlbitI32
	SFlbitI32B64
	SFlbitI32I64
	SSextI32I8
	SSextI32I16
	SBitset0B32
	SBitset1B32
	SBitreplicateB64B32
	SMulI32
	SMulHiU32
	SMulHiI32
	SBfmB32
	SBfmB64
	SPackLlB32B16
	SPackLhB32B16
	SPackHhB32B16
	SPackHlB32B16
	SCselectB32
	SCselectB64
	SCselectMask
	SAddNcU64
	SMulU64
	SSubNcU64
	SSendmsgRtnB32
	SSendmsgRtnB64
	SGetpcB64
	SSetGprIdxOn
	SSetpcB64
	SSwappcB64
	SAddF32
	SMulF32
	SMinF32
	SMaxF32
	SSubF32
	SFmacF32
	SCeilF32
	SFloorF32
	STruncF32
	SRndneF32
	SCvtF32I32
	SCvtF32U32
	SCvtI32F32
	SCvtU32F32
	SCvtF32F16
	SCmpLtF32
	SCmpEqF32
	SCmpLeF32
	SCmpLgF32
	SCmpOF32
	SCmpUF32
	SCmpNgeF32
	SCmpNlgF32
	SCmpNgtF32
	SCmpNeqF32
	SAddU32
	SAddI32
	SSubU32
	SSubI32
	SAddcU32
	SSubbU32
	SMinI32
	SMinU32
	SMaxI32
	SMaxU32
	SLshl1AddU32
	SLshl2AddU32
	SLshl3AddU32
	SLshl4AddU32
	SCmpEqI32
	SCmpEqU32
	SCmpLgI32
	SCmpLgU32
	SCmpGtI32
	SCmpGtU32
	SCmpGeI32
	SCmpGeU32
	SCmpLtI32
	SCmpLtU32
	SCmpLeI32
	SCmpLeU32
	SCmpEqU64
	SCmpLgU64
	SBitcmp0B32
	SBitcmp1B32
	SBitcmp0B64
	SBitcmp1B64
	SAndSaveexec
	SOrSaveexec
	SXorSaveexec
	SAndn2Saveexec
	SAndB32
	SOrB32
	SXorB32
	SNandB32
	SNorB32
	SXnorB32
	SAndB64
	SOrB64
	SXorB64
	SNandB64
	SNorB64
	SXnorB64
	SAndMask
	SOrMask
	SXorMask
	SNandMask
	SNorMask
	SXnorMask
	SAndn2B32
	SOrn2B32
	SAndn2B64
	SOrn2B64
	SAndn2Mask
	SOrn2Mask
	SNotB32
	SWqmB32
	SQuadmaskB32
	SNotB64
	SWqmB64
	SQuadmaskB64
	SNotMask
	SLshlB32
	SLshrB32
	SAshrI32
	SLshlB64
	SLshrB64
	SAshrI64
	SBfeU32
	SBfeI32
	SBfeU64
	SBfeI64
	SAbsI32
	SAbsdiffI32
	SBcnt0I32B32
	SBcnt1I32B32
	SBcnt0I32B64
	SBcnt1I32B64
	SMovkI32
	SAddkI32
	SMulkI32
	SCmpkEqI32
	SCmpkLgI32
	SCmpkGtI32
	SCmpkGeI32
	SCmpkLtI32
	SCmpkLeI32
	SCmpkEqU32
	SCmpkLgU32
	SCmpkGtU32
	SCmpkGeU32
	SCmpkLtU32
	SCmpkLeU32
	SGetregB32
	SSetregB32
	SSetregImm32B32
	SWaitcntVscnt
	SBranch
	SCbranchScc0
	SCbranchScc1
	SCbranchVccz
	SCbranchVccnz
	SCbranchExecz
	SCbranchExecnz
	SEndpgm
	SSetGprIdxOff
	SIcacheInv
	SBarrier
	SBarrierSignal
	SBarrierWait
	SWaitLoadcnt
	SWaitStorecnt
	SWaitDscnt
	SWaitKmcnt
	SWaitExpcnt
	SWaitSamplecnt
	SWaitBvhcnt
	SWaitLoadcntDscnt
	SWaitStorecntDscnt
	SNop
	SSleep
	STrap
	SSetprio
	SSethalt
	SSendmsg
	SSendmsghalt
	SWaitcntGiven
	SWaitcnt
	SDenormMode
	SRoundMode
	SClause
	SWaitcntDepctr
	SDelayAlu
	SLoadDword
	SLoadDwordx2
	SLoadU8
	SLoadI8
	SLoadU16
	SLoadI16
	SLoadB96
	SLoadDwordx4
	SLoadDwordx8
	SLoadDwordx16
	SMemtime
	SMemrealtime
	SDcacheInv
	VMovB32
	VNotB32
	VBfrevB32
	VFfbhU32
	VFfblB32
	VFfbhI32
	VReadfirstlaneB32
	VMovB64
	VNop
	VPermlane64B32
	VMovB32Dpp
	VUpdateB32Dpp
	VMovB32Dpp8
	VMovrelsB32
	VMovreldB32
	VSwapB32
	VFractF32
	VTruncF32
	VCeilF32
	VRndneF32
	VFloorF32
	VFrexpMantF32
	VFractF64
	VTruncF64
	VCeilF64
	VRndneF64
	VFloorF64
	VFrexpMantF64
	VFractF16
	VTruncF16
	VCeilF16
	VRndneF16
	VFloorF16
	VFrexpMantF16
	VExpF32
	VLogF32
	VRcpF32
	VRcpIflagF32
	VRsqF32
	VSqrtF32
	VSinF32
	VCosF32
	VExpF16
	VLogF16
	VRcpF16
	VRsqF16
	VSqrtF16
	VSinF16
	VCosF16
	VRcpF64
	VRsqF64
	VSqrtF64
	VRcpLegacyF32
	VRsqLegacyF32
	VRsqClampF32
	VLogClampF32
	VFrexpExpI32F32
	VFrexpExpI32F64
	VFrexpExpI16F16
	VCvtF32I32
	VCvtF32U32
	VCvtF32Ubyte0
	VCvtF32Ubyte1
	VCvtF32Ubyte2
	VCvtF32Ubyte3
	VCvtOffF32I4
	VCvtI32F32
	VCvtU32F32
	VCvtFlrI32F32
	VCvtRpiI32F32
	VCvtF64I32
	VCvtF64U32
	VCvtI32F64
	VCvtU32F64
	VCvtF32F64
	VCvtF64F32
	VCvtF16F32
	VCvtF32F16
	VCvtF16I16
	VCvtF16U16
	VCvtI16F16
	VCvtU16F16
	VCndmaskB32
	VAddU32
	VSubU32
	VSubrevU32
	VAddCoU32
	VSubCoU32
	VSubrevCoU32
	VAddcCoU32
	VSubbCoU32
	VSubbrevCoU32
	VAndB32
	VOrB32
	VXorB32
	VXnorB32
	VMinI32
	VMinU32
	VMaxI32
	VMaxU32
	VMulI32I24
	VMulU32U24
	VMulHiI32I24
	VMulHiU32U24
	VLshlrevB32
	VLshrrevB32
	VAshrrevI32
	VLshlB32
	VLshrB32
	VAshrI32
	VBfmB32
	VBcntU32B32
	VMbcntLoU32B32
	VMbcntHiU32B32
	VAddF32
	VMulF32
	VMinF32
	VMaxF32
	VMulLegacyF32
	VSubF32
	VSubrevF32
	VMinLegacyF32
	VMaxLegacyF32
	VLdexpF32
	VCvtPkrtzF16F32
	VCvtPknormI16F32
	VCvtPknormU16F32
	VCvtPkU16U32
	VCvtPkI16I32
	VAddF16
	VMulF16
	VMinF16
	VMaxF16
	VSubF16
	VSubrevF16
	VLdexpF16
	VAddU16
	VSubU16
	VSubrevU16
	VMulLoU16
	VMinU16
	VMinI16
	VMaxU16
	VMaxI16
	VLshlrevB16
	VLshrrevB16
	VAshrrevI16
	VMacF32
	VMadakF32
	VMadmkF32
	VFmacF32
	VFmaakF32
	VFmamkF32
	VMacF16
	VMadakF16
	VMadmkF16
	VFmacF16
	VFmaakF16
	VFmamkF16
	VCmpLtF16
	VCmpEqF16
	VCmpLeF16
	VCmpGtF16
	VCmpLgF16
	VCmpGeF16
	VCmpOF16
	VCmpUF16
	VCmpNgeF16
	VCmpNlgF16
	VCmpNgtF16
	VCmpNleF16
	VCmpNeqF16
	VCmpNltF16
	VCmpLtF32
	VCmpEqF32
	VCmpLeF32
	VCmpGtF32
	VCmpLgF32
	VCmpGeF32
	VCmpOF32
	VCmpUF32
	VCmpNgeF32
	VCmpNlgF32
	VCmpNgtF32
	VCmpNleF32
	VCmpNeqF32
	VCmpNltF32
	VCmpLtF64
	VCmpEqF64
	VCmpLeF64
	VCmpGtF64
	VCmpLgF64
	VCmpGeF64
	VCmpOF64
	VCmpUF64
	VCmpNgeF64
	VCmpNlgF64
	VCmpNgtF64
	VCmpNleF64
	VCmpNeqF64
	VCmpNltF64
	VCmpLtI16
	VCmpLtU16
	VCmpEqI16
	VCmpEqU16
	VCmpLeI16
	VCmpLeU16
	VCmpGtI16
	VCmpGtU16
	VCmpNeI16
	VCmpNeU16
	VCmpGeI16
	VCmpGeU16
	VCmpLtI32
	VCmpLtU32
	VCmpEqI32
	VCmpEqU32
	VCmpLeI32
	VCmpLeU32
	VCmpGtI32
	VCmpGtU32
	VCmpNeI32
	VCmpNeU32
	VCmpGeI32
	VCmpGeU32
	VCmpLtI64
	VCmpLtU64
	VCmpEqI64
	VCmpEqU64
	VCmpLeI64
	VCmpLeU64
	VCmpGtI64
	VCmpGtU64
	VCmpNeI64
	VCmpNeU64
	VCmpGeI64
	VCmpGeU64
	VCmpClassF16
	VCmpClassF32
	VCmpClassF64
	VReadlaneB32
	VWritelaneB32
	VPermlane16B32
	VPermlanex16B32
	VAccvgprReadB32
	VAccvgprWriteB32
	VLshlAddU64
	VMinimumF16
	VMaximumF16
	VMinimumF32
	VMaximumF32
	VMinimumF64
	VMaximumF64
	VCvtF32Fp8
	VCvtF32Bf8
	VCvtPkF32Fp8
	VCvtPkF32Bf8
	VCvtPkFp8F32
	VCvtPkBf8F32
	VCvtSrFp8F32
	VCvtSrBf8F32
	VDot2F16F16
	VDot2Bf16Bf16
	VMulLoU32
	VMulHiU32
	VMulHiI32
	VAddI32
	VSubI32
	VAddI16
	VSubI16
	VAndB16
	VOrB16
	VXorB16
	VMadI32I24
	VMadU32U24
	VMadU64U32
	VMadI64I32
	VMadU16
	VMadI16
	VMadU32U16
	VMadI32I16
	VBfeU32
	VBfeI32
	VBfiB32
	VAlignbitB32
	VAlignbyteB32
	VPermB32
	VAdd3U32
	VOr3B32
	VAndOrB32
	VAddLshlU32
	VXadU32
	VLshlAddU32
	VLshlOrB32
	VXor3B32
	VMin3I32
	VMin3U32
	VMax3I32
	VMax3U32
	VMed3I32
	VMed3U32
	VMin3I16
	VMin3U16
	VMax3I16
	VMax3U16
	VMed3I16
	VMed3U16
	VMin3F32
	VMax3F32
	VMed3F32
	VMin3F16
	VMax3F16
	VMed3F16
	VMinmaxI32
	VMinmaxU32
	VMaxminI32
	VMaxminU32
	VMinmaxF32
	VMaxminF32
	VMinmaxF16
	VMaxminF16
	VLerpU8
	VSadU8
	VSadHiU8
	VSadU16
	VSadU32
	VMsadU8
	VQsadPkU16U8
	VMqsadPkU16U8
	VMqsadU32U8
	VLshlrevB64
	VLshrrevB64
	VAshrrevI64
	VAddF64
	VMulF64
	VMinF64
	VMaxF64
	VLdexpF64
	VTrigPreopF64
	VMadF32
	VMadLegacyF32
	VMadF16
	VFmaF16
	VFmaF32
	VFmaF64
	VFmaLegacyF32
	VCubeidF32
	VCubescF32
	VCubetcF32
	VCubemaF32
	VDivScaleF32
	VDivScaleF64
	VDivFmasF32
	VDivFmasF64
	VDivFixupF16
	VDivFixupF32
	VDivFixupF64
	VPackB32F16
	VCvtPkU8F32
	VPkAddF16
	VPkMulF16
	VPkMinF16
	VPkMaxF16
	VPkFmaF16
	VPkAddU16
	VPkAddI16
	VPkSubU16
	VPkSubI16
	VPkMulLoU16
	VPkMinU16
	VPkMinI16
	VPkMaxU16
	VPkMaxI16
	VPkLshlrevB16
	VPkLshrrevB16
	VPkAshrrevI16
	VPkMadU16
	VPkMadI16
	VPkMinimumF16
	VPkMaximumF16
	VPkAddF32
	VPkMulF32
	VPkFmaF32
	VPkMovB32
	VFmaMixHhf
	VFmaMixHff
	VDot4F32Fp8Fp8
	VDot4F32Fp8Bf8
	VDot4F32Bf8Fp8
	VDot4F32Bf8Bf8
	VDot2F32F16
	VDot4U32U8
	VDot8U32U4
	VDot2I32I16
	VDot2U32U16
	VDot4I32I8
	VDot8I32I4
	VDot2F32Bf16
	VDot4I32Iu8
	VDot8I32Iu4
	VWmmaF3216x16x16F16
	VWmmaF3216x16x16Bf16
	VWmmaF1616x16x16F16
	VWmmaBf1616x16x16Bf16
	VWmmaI3216x16x16Iu8
	VWmmaI3216x16x16Iu4
	VWmma4F3216x16x16F16
	VWmma4F3216x16x16Bf16
	VWmma4F1616x16x16F16
	VWmma4Bf1616x16x16Bf16
	VWmma4F3216x16x16Fp8Fp8
	VWmma4F3216x16x16Fp8Bf8
	VWmma4F3216x16x16Bf8Fp8
	VWmma4F3216x16x16Bf8Bf8
	VWmma4I3216x16x16Iu8
	VWmma4I3216x16x32Iu4
	VWmma4I3216x16x16Iu4
	VMfmaF3232x32x1f32
	VMfmaF3232x32x2f32
	VMfmaF3216x16x1f32
	VMfmaF3216x16x4f32
	VMfmaF324x4x1f32
	VMfmaF3232x32x4f16
	VMfmaF3232x32x4bf161k
	VMfmaF3216x16x4f16
	VMfmaF3216x16x4bf161k
	VMfmaF324x4x4f16
	VMfmaF324x4x4bf161k
	VMfmaF3232x32x8f16
	VMfmaF3232x32x8bf161k
	VMfmaF3216x16x16f16
	VMfmaF3216x16x16bf161k
	VMfmaI3232x32x4i8
	VMfmaI3216x16x4i8
	VMfmaI324x4x4i8
	VMfmaF6416x16x4f64
	VMfmaF644x4x4f64
	VMfmaF3232x32x2bf16
	VMfmaF3216x16x2bf16
	VMfmaF324x4x2bf16
	VMfmaF3232x32x4bf16
	VMfmaI3232x32x8i8
	VMfmaF3216x16x8bf16
	VMfmaI3216x16x16i8
	VMfmaI3232x32x16I8
	VMfmaI3216x16x32I8
	VMfmaF3232x32x4Xf32
	VMfmaF3216x16x8Xf32
	VMfmaF3232x32x16Fp8Fp8
	VMfmaF3232x32x16Fp8Bf8
	VMfmaF3232x32x16Bf8Fp8
	VMfmaF3232x32x16Bf8Bf8
	VMfmaF3216x16x32Fp8Fp8
	VMfmaF3216x16x32Fp8Bf8
	VMfmaF3216x16x32Bf8Fp8
	VMfmaF3216x16x32Bf8Bf8
	DsReadU8
	DsReadI8
	DsReadU16
	DsReadI16
	DsReadB32
	DsReadB64
	DsReadB96
	DsReadB128
	DsReadU8D16
	DsReadU8D16Hi
	DsReadI8D16
	DsReadI8D16Hi
	DsReadU16D16
	DsReadU16D16Hi
	DsRead2B32
	DsRead2st64B32
	DsRead2B64
	DsRead2st64B64
	DsWriteB8
	DsWriteB16
	DsWriteB32
	DsWriteB8D16Hi
	DsWriteB16D16Hi
	DsWriteB64
	DsWriteB96
	DsWriteB128
	DsWrite2B32
	DsWrite2st64B32
	DsWrite2B64
	DsWrite2st64B64
	DsAddU32
	DsSubU32
	DsRsubU32
	DsIncU32
	DsDecU32
	DsMinU32
	DsMaxU32
	DsAddU64
	DsSubU64
	DsRsubU64
	DsIncU64
	DsDecU64
	DsMinU64
	DsMaxU64
	DsAddRtnU32
	DsSubRtnU32
	DsRsubRtnU32
	DsIncRtnU32
	DsDecRtnU32
	DsMinRtnU32
	DsMaxRtnU32
	DsAddRtnU64
	DsSubRtnU64
	DsRsubRtnU64
	DsIncRtnU64
	DsDecRtnU64
	DsMinRtnU64
	DsMaxRtnU64
	DsMinI32
	DsMinF32
	DsMaxI32
	DsMaxF32
	DsMinI64
	DsMinF64
	DsMaxI64
	DsMaxF64
	DsMinRtnI32
	DsMinRtnF32
	DsMaxRtnI32
	DsMaxRtnF32
	DsMinRtnI64
	DsMinRtnF64
	DsMaxRtnI64
	DsMaxRtnF64
	DsAndB32
	DsOrB32
	DsXorB32
	DsAndB64
	DsOrB64
	DsXorB64
	DsAndRtnB32
	DsOrRtnB32
	DsXorRtnB32
	DsWrxchgRtnB32
	DsAndRtnB64
	DsOrRtnB64
	DsXorRtnB64
	DsWrxchgRtnB64
	DsAddF32
	DsAddRtnF32
	DsAddF64
	DsAddRtnF64
	DsPkAddF16
	DsPkAddBf16
	DsPkAddRtnF16
	DsPkAddRtnBf16
	DsCmpstB32
	DsCmpstB64
	DsCmpstRtnB32
	DsCmpstRtnB64
	DsSwizzleB32
	DsPermuteB32
	DsBpermuteB32
	FlatLoadUbyte
	FlatLoadSbyte
	FlatLoadUshort
	FlatLoadSshort
	FlatLoadDword
	GlobalLoadUbyte
	GlobalLoadSbyte
	GlobalLoadUshort
	GlobalLoadSshort
	GlobalLoadDword
	ScratchLoadUbyte
	ScratchLoadSbyte
	ScratchLoadUshort
	ScratchLoadSshort
	ScratchLoadDword
	BufferLoadUbyte
	BufferLoadSbyte
	BufferLoadUshort
	BufferLoadSshort
	BufferLoadDword
	FlatLoadDwordx2
	GlobalLoadDwordx2
	ScratchLoadDwordx2
	BufferLoadDwordx2
	FlatLoadDwordx3
	GlobalLoadDwordx3
	ScratchLoadDwordx3
	BufferLoadDwordx3
	FlatLoadDwordx4
	GlobalLoadDwordx4
	ScratchLoadDwordx4
	BufferLoadDwordx4
	FlatLoadUbyteD16
	FlatLoadSbyteD16
	FlatLoadShortD16
	GlobalLoadUbyteD16
	GlobalLoadSbyteD16
	GlobalLoadShortD16
	ScratchLoadUbyteD16
	ScratchLoadSbyteD16
	ScratchLoadShortD16
	BufferLoadUbyteD16
	BufferLoadSbyteD16
	BufferLoadShortD16
	FlatLoadUbyteD16Hi
	FlatLoadSbyteD16Hi
	FlatLoadShortD16Hi
	GlobalLoadUbyteD16Hi
	GlobalLoadSbyteD16Hi
	GlobalLoadShortD16Hi
	ScratchLoadUbyteD16Hi
	ScratchLoadSbyteD16Hi
	ScratchLoadShortD16Hi
	BufferLoadUbyteD16Hi
	BufferLoadSbyteD16Hi
	BufferLoadShortD16Hi
	FlatStoreByte
	FlatStoreShort
	FlatStoreDword
	GlobalStoreByte
	GlobalStoreShort
	GlobalStoreDword
	ScratchStoreByte
	ScratchStoreShort
	ScratchStoreDword
	BufferStoreByte
	BufferStoreShort
	BufferStoreDword
	FlatStoreByteD16Hi
	FlatStoreShortD16Hi
	GlobalStoreByteD16Hi
	GlobalStoreShortD16Hi
	ScratchStoreByteD16Hi
	ScratchStoreShortD16Hi
	BufferStoreByteD16Hi
	BufferStoreShortD16Hi
	FlatStoreDwordx2
	GlobalStoreDwordx2
	ScratchStoreDwordx2
	BufferStoreDwordx2
	FlatStoreDwordx3
	GlobalStoreDwordx3
	ScratchStoreDwordx3
	BufferStoreDwordx3
	FlatStoreDwordx4
	GlobalStoreDwordx4
	ScratchStoreDwordx4
	BufferStoreDwordx4
	FlatAtomicSwap
	FlatAtomicAdd
	FlatAtomicSub
	FlatAtomicInc
	FlatAtomicDec
	GlobalAtomicSwap
	GlobalAtomicAdd
	GlobalAtomicSub
	GlobalAtomicInc
	GlobalAtomicDec
	BufferAtomicSwap
	BufferAtomicAdd
	BufferAtomicSub
	BufferAtomicInc
	BufferAtomicDec
	FlatAtomicSmin
	FlatAtomicUmin
	FlatAtomicSmax
	FlatAtomicUmax
	GlobalAtomicSmin
	GlobalAtomicUmin
	GlobalAtomicSmax
	GlobalAtomicUmax
	BufferAtomicSmin
	BufferAtomicUmin
	BufferAtomicSmax
	BufferAtomicUmax
	FlatAtomicAnd
	FlatAtomicOr
	FlatAtomicXor
	GlobalAtomicAnd
	GlobalAtomicOr
	GlobalAtomicXor
	BufferAtomicAnd
	BufferAtomicOr
	BufferAtomicXor
	FlatAtomicSwapX2
	FlatAtomicAddX2
	FlatAtomicSubX2
	FlatAtomicIncX2
	FlatAtomicDecX2
	GlobalAtomicSwapX2
	GlobalAtomicAddX2
	GlobalAtomicSubX2
	GlobalAtomicIncX2
	GlobalAtomicDecX2
	BufferAtomicSwapX2
	BufferAtomicAddX2
	BufferAtomicSubX2
	BufferAtomicIncX2
	BufferAtomicDecX2
	FlatAtomicSminX2
	FlatAtomicUminX2
	FlatAtomicSmaxX2
	FlatAtomicUmaxX2
	GlobalAtomicSminX2
	GlobalAtomicUminX2
	GlobalAtomicSmaxX2
	GlobalAtomicUmaxX2
	BufferAtomicSminX2
	BufferAtomicUminX2
	BufferAtomicSmaxX2
	BufferAtomicUmaxX2
	FlatAtomicAndX2
	FlatAtomicOrX2
	FlatAtomicXorX2
	GlobalAtomicAndX2
	GlobalAtomicOrX2
	GlobalAtomicXorX2
	BufferAtomicAndX2
	BufferAtomicOrX2
	BufferAtomicXorX2
	FlatAtomicFmin
	FlatAtomicFmax
	GlobalAtomicFmin
	GlobalAtomicFmax
	BufferAtomicFmin
	BufferAtomicFmax
	FlatAtomicAddF64
	FlatAtomicMinF64
	FlatAtomicMaxF64
	GlobalAtomicAddF64
	GlobalAtomicMinF64
	GlobalAtomicMaxF64
	BufferAtomicAddF64
	BufferAtomicMinF64
	BufferAtomicMaxF64
	FlatAtomicFminX2
	FlatAtomicFmaxX2
	GlobalAtomicFminX2
	GlobalAtomicFmaxX2
	BufferAtomicFminX2
	BufferAtomicFmaxX2
	FlatAtomicCmpswap
	GlobalAtomicCmpswap
	BufferAtomicCmpswap
	FlatAtomicCmpswapX2
	GlobalAtomicCmpswapX2
	BufferAtomicCmpswapX2
	GlobalAtomicAddF32
	BufferAtomicAddF32
	GlobalAtomicPkAddF16
	BufferAtomicPkAddF16
	FlatAtomicAddF32
	FlatAtomicPkAddF16
	FlatAtomicPkAddBf16
	GlobalAtomicPkAddBf16
	BufferWbinvl1
	BufferWbinvl1Vol
	BufferGl0Inv
	BufferGl1Inv
	BufferInvl2
	BufferInv
	BufferWbl2
	GlobalInv
	GlobalWb
	// NumOps is one more than the last instruction.
	NumOps
)

var table = [NumOps]Info{
	mir.Entry:               {Name: "entry"},
	mir.Move:                {Name: "move"},
	mir.Swap:                {Name: "swap"},
	mir.Spill:               {Name: "spill"},
	mir.Reload:              {Name: "reload"},
	SymbolAddress:           {Name: "symbol_address", Format: Pseudo, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, Encoded, false}}, Traits: WritesSCC},
	Call:                    {Name: "call", Format: Pseudo, on: 0x7f, Traits: WritesSCC | SideEffects},
	DivergentCall:           {Name: "divergent_call", Format: Pseudo, on: 0x7f, Traits: WritesSCC | SideEffects},
	TailJump:                {Name: "tail_jump", Format: Pseudo, on: 0x7f, Defs: []Slot{{Mask, SGPR, true}}, Traits: WritesSCC | SideEffects},
	Waterfall:               {Name: "waterfall", Format: Pseudo, on: 0x7f, Traits: WritesSCC | SideEffects, Payload: mir.PayloadKind(ByteOffset)},
	Return:                  {Name: "return", Format: Pseudo, on: 0x7f, Traits: SideEffects},
	InlineAsm:               {Name: "inline_asm", Format: Pseudo, on: 0x7f, Traits: WritesSCC | SideEffects, Payload: mir.PayloadKind(AssemblyText)},
	Wait:                    {Name: "wait", Format: Pseudo, on: 0x7f, Traits: SideEffects, Payload: mir.PayloadKind(Awaited)},
	Keep:                    {Name: "keep", Format: Pseudo, on: 0x7f, Traits: SideEffects},
	Abort:                   {Name: "abort", Format: Pseudo, on: 0x7f, Traits: WritesSCC | SideEffects},
	IndexedRead:             {Name: "indexed_read", Format: Pseudo, on: 0x7f},
	IndexedWrite:            {Name: "indexed_write", Format: Pseudo, on: 0x7f},
	SchedBarrier:            {Name: "sched_barrier", Format: Pseudo, on: 0x7f, Sources: []Slot{{B32, Encoded, false}}, Traits: SideEffects},
	SchedGroup:              {Name: "sched_group", Format: Pseudo, on: 0x7f, Sources: []Slot{{B32, Encoded, false}, {B32, Encoded, false}}, Traits: SideEffects},
	Label:                   {Name: "label", Format: Pseudo, on: 0x7f, Traits: SideEffects, Payload: mir.PayloadKind(LabelNumber)},
	Anchor:                  {Name: "anchor", Format: Pseudo, on: 0x7f, Traits: SideEffects, Payload: mir.PayloadKind(LabelNumber)},
	Align:                   {Name: "align", Format: Pseudo, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	LongJump:                {Name: "long_jump", Format: Pseudo, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{Target, Encoded, false}}, Traits: WritesSCC | SideEffects | Branches | Ends, Payload: mir.PayloadKind(LabelNumber)},
	SMovB32:                 {Name: "s_mov_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{3, 0, 0, 0, 3, 0, 0}},
	SMovB64:                 {Name: "s_mov_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, opcodes: [NumFamilies]uint16{4, 1, 1, 1, 4, 1, 1}},
	SMovMask:                {Name: "s_mov_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, opcodes: [NumFamilies]uint16{4, 1, 1, 1, 3, 0, 0}, wave64Opcodes: [NumFamilies]uint8{4: 4, 5: 1, 6: 1}},
	SBrevB32:                {Name: "s_brev_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{11, 8, 8, 8, 11, 4, 4}},
	SBrevB64:                {Name: "s_brev_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, opcodes: [NumFamilies]uint16{12, 9, 9, 9, 12, 5, 5}},
	SFf1I32B32:              {Name: "s_ff1_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_ctz_i32_b32"}}, opcodes: [NumFamilies]uint16{19, 16, 16, 16, 19, 8, 8}},
	SFf1I32B64:              {Name: "s_ff1_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_ctz_i32_b64"}}, opcodes: [NumFamilies]uint16{20, 17, 17, 17, 20, 9, 9}},
	SFlbitI32B32:            {Name: "s_flbit_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_clz_i32_u32"}}, opcodes: [NumFamilies]uint16{21, 18, 18, 18, 21, 10, 10}},
	SFlbitI32:               {Name: "s_flbit_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_cls_i32"}}, opcodes: [NumFamilies]uint16{23, 20, 20, 20, 23, 12, 12}},
	SFlbitI32B64:            {Name: "s_flbit_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_clz_i32_u64"}}, opcodes: [NumFamilies]uint16{22, 19, 19, 19, 22, 11, 11}},
	SFlbitI32I64:            {Name: "s_flbit_i32_i64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_cls_i32_i64"}}, opcodes: [NumFamilies]uint16{24, 21, 21, 21, 24, 13, 13}},
	SSextI32I8:              {Name: "s_sext_i32_i8", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{25, 22, 22, 22, 25, 14, 14}},
	SSextI32I16:             {Name: "s_sext_i32_i16", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{26, 23, 23, 23, 26, 15, 15}},
	SBitset0B32:             {Name: "s_bitset0_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: Tied, opcodes: [NumFamilies]uint16{27, 24, 24, 24, 27, 16, 16}},
	SBitset1B32:             {Name: "s_bitset1_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: Tied, opcodes: [NumFamilies]uint16{29, 26, 26, 26, 29, 18, 18}},
	SBitreplicateB64B32:     {Name: "s_bitreplicate_b64_b32", Format: SOP, on: 0x7e, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{0, 55, 55, 55, 59, 20, 20}},
	SMulI32:                 {Name: "s_mul_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, twin: SMulI32, opcodes: [NumFamilies]uint16{38, 36, 36, 36, 38, 44, 44}},
	SMulHiU32:               {Name: "s_mul_hi_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, twin: SMulHiU32, opcodes: [NumFamilies]uint16{0, 44, 44, 44, 53, 45, 45}},
	SMulHiI32:               {Name: "s_mul_hi_i32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, twin: SMulHiI32, opcodes: [NumFamilies]uint16{0, 45, 45, 45, 54, 46, 46}},
	SBfmB32:                 {Name: "s_bfm_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{36, 34, 34, 34, 36, 42, 42}},
	SBfmB64:                 {Name: "s_bfm_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{37, 35, 35, 35, 37, 43, 43}},
	SPackLlB32B16:           {Name: "s_pack_ll_b32_b16", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{0, 50, 50, 50, 50, 50, 50}},
	SPackLhB32B16:           {Name: "s_pack_lh_b32_b16", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{0, 51, 51, 51, 51, 51, 51}},
	SPackHhB32B16:           {Name: "s_pack_hh_b32_b16", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{0, 52, 52, 52, 52, 52, 52}},
	SPackHlB32B16:           {Name: "s_pack_hl_b32_b16", Format: SOP, on: 0x60, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 53, 53}},
	SCselectB32:             {Name: "s_cselect_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: ReadsSCC, opcodes: [NumFamilies]uint16{10, 10, 10, 10, 10, 48, 48}},
	SCselectB64:             {Name: "s_cselect_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: ReadsSCC, opcodes: [NumFamilies]uint16{11, 11, 11, 11, 11, 49, 49}},
	SCselectMask:            {Name: "s_cselect_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: ReadsSCC, opcodes: [NumFamilies]uint16{11, 11, 11, 11, 10, 48, 48}, wave64Opcodes: [NumFamilies]uint8{4: 11, 5: 49, 6: 49}},
	SAddNcU64:               {Name: "s_add_nc_u64", Format: SOP, on: 0x40, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, twin: SAddNcU64, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 83}},
	SMulU64:                 {Name: "s_mul_u64", Format: SOP, on: 0x40, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, twin: SMulU64, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 85}},
	SSubNcU64:               {Name: "s_sub_nc_u64", Format: SOP, on: 0x40, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 84}},
	SSendmsgRtnB32:          {Name: "s_sendmsg_rtn_b32", Format: SOP, on: 0x60, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 76, 76}},
	SSendmsgRtnB64:          {Name: "s_sendmsg_rtn_b64", Format: SOP, on: 0x60, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 77, 77}},
	SGetpcB64:               {Name: "s_getpc_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, opcodes: [NumFamilies]uint16{31, 28, 28, 28, 31, 71, 71}},
	SSetGprIdxOn:            {Name: "s_set_gpr_idx_on", Format: SOP, on: 0xe, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 17, 17, 17, 0, 0, 0}},
	SSetpcB64:               {Name: "s_setpc_b64", Format: SOP, on: 0x7f, Sources: []Slot{{B64, SGPR, false}}, Traits: SideEffects | Ends, opcodes: [NumFamilies]uint16{32, 29, 29, 29, 32, 72, 72}},
	SSwappcB64:              {Name: "s_swappc_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{33, 30, 30, 30, 33, 73, 73}},
	SAddF32:                 {Name: "s_add_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SAddF32, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 64, 64}},
	SMulF32:                 {Name: "s_mul_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SMulF32, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 68, 68}},
	SMinF32:                 {Name: "s_min_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SMinF32, needs: ScalarFloats, spellings: []spelling{{0x40, false, "s_min_num_f32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 66, 66}},
	SMaxF32:                 {Name: "s_max_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SMaxF32, needs: ScalarFloats, spellings: []spelling{{0x40, false, "s_max_num_f32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 67, 67}},
	SSubF32:                 {Name: "s_sub_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 65, 65}},
	SFmacF32:                {Name: "s_fmac_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: Tied | EarlyClobber, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 71, 71}},
	SCeilF32:                {Name: "s_ceil_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 96, 96}},
	SFloorF32:               {Name: "s_floor_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 97, 97}},
	STruncF32:               {Name: "s_trunc_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 98, 98}},
	SRndneF32:               {Name: "s_rndne_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 99, 99}},
	SCvtF32I32:              {Name: "s_cvt_f32_i32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 100, 100}},
	SCvtF32U32:              {Name: "s_cvt_f32_u32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 101, 101}},
	SCvtI32F32:              {Name: "s_cvt_i32_f32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 102, 102}},
	SCvtU32F32:              {Name: "s_cvt_u32_f32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 103, 103}},
	SCvtF32F16:              {Name: "s_cvt_f32_f16", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{B32, SGPR, false}}, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 105, 105}},
	SCmpLtF32:               {Name: "s_cmp_lt_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 65, 65}},
	SCmpEqF32:               {Name: "s_cmp_eq_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 66, 66}},
	SCmpLeF32:               {Name: "s_cmp_le_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 67, 67}},
	SCmpLgF32:               {Name: "s_cmp_lg_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 69, 69}},
	SCmpOF32:                {Name: "s_cmp_o_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 71, 71}},
	SCmpUF32:                {Name: "s_cmp_u_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 72, 72}},
	SCmpNgeF32:              {Name: "s_cmp_nge_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 73, 73}},
	SCmpNlgF32:              {Name: "s_cmp_nlg_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 74, 74}},
	SCmpNgtF32:              {Name: "s_cmp_ngt_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 75, 75}},
	SCmpNeqF32:              {Name: "s_cmp_neq_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 77, 77}},
	SAddU32:                 {Name: "s_add_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SAddU32, Payload: mir.PayloadKind(LabelNumber), spellings: []spelling{{0x40, false, "s_add_co_u32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 0}},
	SAddI32:                 {Name: "s_add_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SAddI32, Payload: mir.PayloadKind(LabelNumber), spellings: []spelling{{0x40, false, "s_add_co_i32"}}, opcodes: [NumFamilies]uint16{2, 2, 2, 2, 2, 2, 2}},
	SSubU32:                 {Name: "s_sub_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, spellings: []spelling{{0x40, false, "s_sub_co_u32"}}, opcodes: [NumFamilies]uint16{1, 1, 1, 1, 1, 1, 1}},
	SSubI32:                 {Name: "s_sub_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, spellings: []spelling{{0x40, false, "s_sub_co_i32"}}, opcodes: [NumFamilies]uint16{3, 3, 3, 3, 3, 3, 3}},
	SAddcU32:                {Name: "s_addc_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | ReadsSCC, twin: SAddcU32, Payload: mir.PayloadKind(LabelNumber), spellings: []spelling{{0x40, false, "s_add_co_ci_u32"}}, opcodes: [NumFamilies]uint16{4, 4, 4, 4, 4, 4, 4}},
	SSubbU32:                {Name: "s_subb_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | ReadsSCC, spellings: []spelling{{0x40, false, "s_sub_co_ci_u32"}}, opcodes: [NumFamilies]uint16{5, 5, 5, 5, 5, 5, 5}},
	SMinI32:                 {Name: "s_min_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMinI32, opcodes: [NumFamilies]uint16{6, 6, 6, 6, 6, 18, 18}},
	SMinU32:                 {Name: "s_min_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMinU32, opcodes: [NumFamilies]uint16{7, 7, 7, 7, 7, 19, 19}},
	SMaxI32:                 {Name: "s_max_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMaxI32, opcodes: [NumFamilies]uint16{8, 8, 8, 8, 8, 20, 20}},
	SMaxU32:                 {Name: "s_max_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMaxU32, opcodes: [NumFamilies]uint16{9, 9, 9, 9, 9, 21, 21}},
	SLshl1AddU32:            {Name: "s_lshl1_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{0, 46, 46, 46, 46, 14, 14}},
	SLshl2AddU32:            {Name: "s_lshl2_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{0, 47, 47, 47, 47, 15, 15}},
	SLshl3AddU32:            {Name: "s_lshl3_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{0, 48, 48, 48, 48, 16, 16}},
	SLshl4AddU32:            {Name: "s_lshl4_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{0, 49, 49, 49, 49, 17, 17}},
	SCmpEqI32:               {Name: "s_cmp_eq_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpEqI32, WithConstant: SCmpkEqI32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 0}},
	SCmpEqU32:               {Name: "s_cmp_eq_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpEqU32, WithConstant: SCmpkEqU32, opcodes: [NumFamilies]uint16{6, 6, 6, 6, 6, 6, 6}},
	SCmpLgI32:               {Name: "s_cmp_lg_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLgI32, WithConstant: SCmpkLgI32, opcodes: [NumFamilies]uint16{1, 1, 1, 1, 1, 1, 1}},
	SCmpLgU32:               {Name: "s_cmp_lg_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLgU32, WithConstant: SCmpkLgU32, opcodes: [NumFamilies]uint16{7, 7, 7, 7, 7, 7, 7}},
	SCmpGtI32:               {Name: "s_cmp_gt_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLtI32, WithConstant: SCmpkGtI32, opcodes: [NumFamilies]uint16{2, 2, 2, 2, 2, 2, 2}},
	SCmpGtU32:               {Name: "s_cmp_gt_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLtU32, WithConstant: SCmpkGtU32, opcodes: [NumFamilies]uint16{8, 8, 8, 8, 8, 8, 8}},
	SCmpGeI32:               {Name: "s_cmp_ge_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLeI32, WithConstant: SCmpkGeI32, opcodes: [NumFamilies]uint16{3, 3, 3, 3, 3, 3, 3}},
	SCmpGeU32:               {Name: "s_cmp_ge_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLeU32, WithConstant: SCmpkGeU32, opcodes: [NumFamilies]uint16{9, 9, 9, 9, 9, 9, 9}},
	SCmpLtI32:               {Name: "s_cmp_lt_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGtI32, WithConstant: SCmpkLtI32, opcodes: [NumFamilies]uint16{4, 4, 4, 4, 4, 4, 4}},
	SCmpLtU32:               {Name: "s_cmp_lt_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGtU32, WithConstant: SCmpkLtU32, opcodes: [NumFamilies]uint16{10, 10, 10, 10, 10, 10, 10}},
	SCmpLeI32:               {Name: "s_cmp_le_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGeI32, WithConstant: SCmpkLeI32, opcodes: [NumFamilies]uint16{5, 5, 5, 5, 5, 5, 5}},
	SCmpLeU32:               {Name: "s_cmp_le_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGeU32, WithConstant: SCmpkLeU32, opcodes: [NumFamilies]uint16{11, 11, 11, 11, 11, 11, 11}},
	SCmpEqU64:               {Name: "s_cmp_eq_u64", Format: SOP, on: 0x7e, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpEqU64, opcodes: [NumFamilies]uint16{0, 18, 18, 18, 18, 16, 16}},
	SCmpLgU64:               {Name: "s_cmp_lg_u64", Format: SOP, on: 0x7e, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLgU64, opcodes: [NumFamilies]uint16{0, 19, 19, 19, 19, 17, 17}},
	SBitcmp0B32:             {Name: "s_bitcmp0_b32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{12, 12, 12, 12, 12, 12, 12}},
	SBitcmp1B32:             {Name: "s_bitcmp1_b32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{13, 13, 13, 13, 13, 13, 13}},
	SBitcmp0B64:             {Name: "s_bitcmp0_b64", Format: SOP, on: 0x7f, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{14, 14, 14, 14, 14, 14, 14}},
	SBitcmp1B64:             {Name: "s_bitcmp1_b64", Format: SOP, on: 0x7f, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{15, 15, 15, 15, 15, 15, 15}},
	SAndSaveexec:            {Name: "s_and_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC, opcodes: [NumFamilies]uint16{36, 32, 32, 32, 60, 32, 32}, wave64Opcodes: [NumFamilies]uint8{4: 36, 5: 33, 6: 33}},
	SOrSaveexec:             {Name: "s_or_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC, opcodes: [NumFamilies]uint16{37, 33, 33, 33, 61, 34, 34}, wave64Opcodes: [NumFamilies]uint8{4: 37, 5: 35, 6: 35}},
	SXorSaveexec:            {Name: "s_xor_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC, opcodes: [NumFamilies]uint16{38, 34, 34, 34, 62, 36, 36}, wave64Opcodes: [NumFamilies]uint8{4: 38, 5: 37, 6: 37}},
	SAndn2Saveexec:          {Name: "s_andn2_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC, spellings: []spelling{{0x60, false, "s_and_not1_saveexec_mask"}}, opcodes: [NumFamilies]uint16{39, 35, 35, 35, 63, 48, 48}, wave64Opcodes: [NumFamilies]uint8{4: 39, 5: 49, 6: 49}},
	SAndB32:                 {Name: "s_and_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAndB32, opcodes: [NumFamilies]uint16{14, 12, 12, 12, 14, 22, 22}},
	SOrB32:                  {Name: "s_or_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SOrB32, opcodes: [NumFamilies]uint16{16, 14, 14, 14, 16, 24, 24}},
	SXorB32:                 {Name: "s_xor_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXorB32, opcodes: [NumFamilies]uint16{18, 16, 16, 16, 18, 26, 26}},
	SNandB32:                {Name: "s_nand_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNandB32, opcodes: [NumFamilies]uint16{24, 22, 22, 22, 24, 28, 28}},
	SNorB32:                 {Name: "s_nor_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNorB32, opcodes: [NumFamilies]uint16{26, 24, 24, 24, 26, 30, 30}},
	SXnorB32:                {Name: "s_xnor_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXnorB32, opcodes: [NumFamilies]uint16{28, 26, 26, 26, 28, 32, 32}},
	SAndB64:                 {Name: "s_and_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAndB64, opcodes: [NumFamilies]uint16{15, 13, 13, 13, 15, 23, 23}},
	SOrB64:                  {Name: "s_or_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SOrB64, opcodes: [NumFamilies]uint16{17, 15, 15, 15, 17, 25, 25}},
	SXorB64:                 {Name: "s_xor_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXorB64, opcodes: [NumFamilies]uint16{19, 17, 17, 17, 19, 27, 27}},
	SNandB64:                {Name: "s_nand_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNandB64, opcodes: [NumFamilies]uint16{25, 23, 23, 23, 25, 29, 29}},
	SNorB64:                 {Name: "s_nor_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNorB64, opcodes: [NumFamilies]uint16{27, 25, 25, 25, 27, 31, 31}},
	SXnorB64:                {Name: "s_xnor_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXnorB64, opcodes: [NumFamilies]uint16{29, 27, 27, 27, 29, 33, 33}},
	SAndMask:                {Name: "s_and_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAndMask, opcodes: [NumFamilies]uint16{15, 13, 13, 13, 14, 22, 22}, wave64Opcodes: [NumFamilies]uint8{4: 15, 5: 23, 6: 23}},
	SOrMask:                 {Name: "s_or_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SOrMask, opcodes: [NumFamilies]uint16{17, 15, 15, 15, 16, 24, 24}, wave64Opcodes: [NumFamilies]uint8{4: 17, 5: 25, 6: 25}},
	SXorMask:                {Name: "s_xor_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXorMask, opcodes: [NumFamilies]uint16{19, 17, 17, 17, 18, 26, 26}, wave64Opcodes: [NumFamilies]uint8{4: 19, 5: 27, 6: 27}},
	SNandMask:               {Name: "s_nand_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNandMask, opcodes: [NumFamilies]uint16{25, 23, 23, 23, 24, 28, 28}, wave64Opcodes: [NumFamilies]uint8{4: 25, 5: 29, 6: 29}},
	SNorMask:                {Name: "s_nor_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNorMask, opcodes: [NumFamilies]uint16{27, 25, 25, 25, 26, 30, 30}, wave64Opcodes: [NumFamilies]uint8{4: 27, 5: 31, 6: 31}},
	SXnorMask:               {Name: "s_xnor_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXnorMask, opcodes: [NumFamilies]uint16{29, 27, 27, 27, 28, 32, 32}, wave64Opcodes: [NumFamilies]uint8{4: 29, 5: 33, 6: 33}},
	SAndn2B32:               {Name: "s_andn2_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_and_not1_b32"}}, opcodes: [NumFamilies]uint16{20, 18, 18, 18, 20, 34, 34}},
	SOrn2B32:                {Name: "s_orn2_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_or_not1_b32"}}, opcodes: [NumFamilies]uint16{22, 20, 20, 20, 22, 36, 36}},
	SAndn2B64:               {Name: "s_andn2_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_and_not1_b64"}}, opcodes: [NumFamilies]uint16{21, 19, 19, 19, 21, 35, 35}},
	SOrn2B64:                {Name: "s_orn2_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_or_not1_b64"}}, opcodes: [NumFamilies]uint16{23, 21, 21, 21, 23, 37, 37}},
	SAndn2Mask:              {Name: "s_andn2_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_and_not1_mask"}}, opcodes: [NumFamilies]uint16{21, 19, 19, 19, 20, 34, 34}, wave64Opcodes: [NumFamilies]uint8{4: 21, 5: 35, 6: 35}},
	SOrn2Mask:               {Name: "s_orn2_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_or_not1_mask"}}, opcodes: [NumFamilies]uint16{23, 21, 21, 21, 22, 36, 36}, wave64Opcodes: [NumFamilies]uint8{4: 23, 5: 37, 6: 37}},
	SNotB32:                 {Name: "s_not_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{7, 4, 4, 4, 7, 30, 30}},
	SWqmB32:                 {Name: "s_wqm_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{9, 6, 6, 6, 9, 28, 28}},
	SQuadmaskB32:            {Name: "s_quadmask_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{44, 40, 40, 40, 44, 26, 26}},
	SNotB64:                 {Name: "s_not_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{8, 5, 5, 5, 8, 31, 31}},
	SWqmB64:                 {Name: "s_wqm_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{10, 7, 7, 7, 10, 29, 29}},
	SQuadmaskB64:            {Name: "s_quadmask_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{45, 41, 41, 41, 45, 27, 27}},
	SNotMask:                {Name: "s_not_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{8, 5, 5, 5, 7, 30, 30}, wave64Opcodes: [NumFamilies]uint8{4: 8, 5: 31, 6: 31}},
	SLshlB32:                {Name: "s_lshl_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{30, 28, 28, 28, 30, 8, 8}},
	SLshrB32:                {Name: "s_lshr_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{32, 30, 30, 30, 32, 10, 10}},
	SAshrI32:                {Name: "s_ashr_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{34, 32, 32, 32, 34, 12, 12}},
	SLshlB64:                {Name: "s_lshl_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{31, 29, 29, 29, 31, 9, 9}},
	SLshrB64:                {Name: "s_lshr_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{33, 31, 31, 31, 33, 11, 11}},
	SAshrI64:                {Name: "s_ashr_i64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{35, 33, 33, 33, 35, 13, 13}},
	SBfeU32:                 {Name: "s_bfe_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{39, 37, 37, 37, 39, 38, 38}},
	SBfeI32:                 {Name: "s_bfe_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{40, 38, 38, 38, 40, 39, 39}},
	SBfeU64:                 {Name: "s_bfe_u64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{41, 39, 39, 39, 41, 40, 40}},
	SBfeI64:                 {Name: "s_bfe_i64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{42, 40, 40, 40, 42, 41, 41}},
	SAbsI32:                 {Name: "s_abs_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{52, 48, 48, 48, 52, 21, 21}},
	SAbsdiffI32:             {Name: "s_absdiff_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAbsdiffI32, opcodes: [NumFamilies]uint16{44, 42, 42, 42, 44, 6, 6}},
	SBcnt0I32B32:            {Name: "s_bcnt0_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{13, 10, 10, 10, 13, 22, 22}},
	SBcnt1I32B32:            {Name: "s_bcnt1_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{15, 12, 12, 12, 15, 24, 24}},
	SBcnt0I32B64:            {Name: "s_bcnt0_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{14, 11, 11, 11, 14, 23, 23}},
	SBcnt1I32B64:            {Name: "s_bcnt1_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, opcodes: [NumFamilies]uint16{16, 13, 13, 13, 16, 25, 25}},
	SMovkI32:                {Name: "s_movk_i32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B16, Encoded, false}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 0}},
	SAddkI32:                {Name: "s_addk_i32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B16, Encoded, false}, {B32, SGPR, false}}, Traits: Tied | WritesSCC, spellings: []spelling{{0x40, false, "s_addk_co_i32"}}, opcodes: [NumFamilies]uint16{15, 14, 14, 14, 15, 15, 15}},
	SMulkI32:                {Name: "s_mulk_i32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B16, Encoded, false}, {B32, SGPR, false}}, Traits: Tied, opcodes: [NumFamilies]uint16{16, 15, 15, 15, 16, 16, 16}},
	SCmpkEqI32:              {Name: "s_cmpk_eq_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{3, 2, 2, 2, 3, 3, 0}},
	SCmpkLgI32:              {Name: "s_cmpk_lg_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{4, 3, 3, 3, 4, 4, 0}},
	SCmpkGtI32:              {Name: "s_cmpk_gt_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{5, 4, 4, 4, 5, 5, 0}},
	SCmpkGeI32:              {Name: "s_cmpk_ge_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{6, 5, 5, 5, 6, 6, 0}},
	SCmpkLtI32:              {Name: "s_cmpk_lt_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{7, 6, 6, 6, 7, 7, 0}},
	SCmpkLeI32:              {Name: "s_cmpk_le_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC, opcodes: [NumFamilies]uint16{8, 7, 7, 7, 8, 8, 0}},
	SCmpkEqU32:              {Name: "s_cmpk_eq_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant, opcodes: [NumFamilies]uint16{9, 8, 8, 8, 9, 9, 0}},
	SCmpkLgU32:              {Name: "s_cmpk_lg_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant, opcodes: [NumFamilies]uint16{10, 9, 9, 9, 10, 10, 0}},
	SCmpkGtU32:              {Name: "s_cmpk_gt_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant, opcodes: [NumFamilies]uint16{11, 10, 10, 10, 11, 11, 0}},
	SCmpkGeU32:              {Name: "s_cmpk_ge_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant, opcodes: [NumFamilies]uint16{12, 11, 11, 11, 12, 12, 0}},
	SCmpkLtU32:              {Name: "s_cmpk_lt_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant, opcodes: [NumFamilies]uint16{13, 12, 12, 12, 13, 13, 0}},
	SCmpkLeU32:              {Name: "s_cmpk_le_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant, opcodes: [NumFamilies]uint16{14, 13, 13, 13, 14, 14, 0}},
	SGetregB32:              {Name: "s_getreg_b32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{HardwareField, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{18, 17, 17, 17, 18, 17, 17}},
	SSetregB32:              {Name: "s_setreg_b32", Format: SOPK, on: 0x7f, Sources: []Slot{{HardwareField, Encoded, false}, {B32, SGPR, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{19, 18, 18, 18, 19, 18, 18}},
	SSetregImm32B32:         {Name: "s_setreg_imm32_b32", Format: SOPK, on: 0x7f, Sources: []Slot{{HardwareField, Encoded, false}, {B32, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{21, 20, 20, 20, 21, 19, 19}},
	SWaitcntVscnt:           {Name: "s_waitcnt_vscnt", Format: SOPK, on: 0x30, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 23, 24, 0}},
	SBranch:                 {Name: "s_branch", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches | Ends, opcodes: [NumFamilies]uint16{2, 2, 2, 2, 2, 32, 32}},
	SCbranchScc0:            {Name: "s_cbranch_scc0", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches | ReadsSCC, opcodes: [NumFamilies]uint16{4, 4, 4, 4, 4, 33, 33}},
	SCbranchScc1:            {Name: "s_cbranch_scc1", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches | ReadsSCC, opcodes: [NumFamilies]uint16{5, 5, 5, 5, 5, 34, 34}},
	SCbranchVccz:            {Name: "s_cbranch_vccz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}, {Mask, SGPR, true}}, Traits: SideEffects | Branches, opcodes: [NumFamilies]uint16{6, 6, 6, 6, 6, 35, 35}},
	SCbranchVccnz:           {Name: "s_cbranch_vccnz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}, {Mask, SGPR, true}}, Traits: SideEffects | Branches, opcodes: [NumFamilies]uint16{7, 7, 7, 7, 7, 36, 36}},
	SCbranchExecz:           {Name: "s_cbranch_execz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches, opcodes: [NumFamilies]uint16{8, 8, 8, 8, 8, 37, 37}},
	SCbranchExecnz:          {Name: "s_cbranch_execnz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches, opcodes: [NumFamilies]uint16{9, 9, 9, 9, 9, 38, 38}},
	SEndpgm:                 {Name: "s_endpgm", Format: SOPP, on: 0x7f, Traits: SideEffects | Ends, opcodes: [NumFamilies]uint16{1, 1, 1, 1, 1, 48, 48}},
	SSetGprIdxOff:           {Name: "s_set_gpr_idx_off", Format: SOPP, on: 0xe, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 28, 28, 28, 0, 0, 0}},
	SIcacheInv:              {Name: "s_icache_inv", Format: SOPP, on: 0x7f, Traits: SideEffects, opcodes: [NumFamilies]uint16{19, 19, 19, 19, 19, 60, 60}},
	SBarrier:                {Name: "s_barrier", Format: SOPP, on: 0x3f, Traits: SideEffects, opcodes: [NumFamilies]uint16{10, 10, 10, 10, 10, 61, 0}},
	SBarrierSignal:          {Name: "s_barrier_signal", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 78}},
	SBarrierWait:            {Name: "s_barrier_wait", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 20}},
	SWaitLoadcnt:            {Name: "s_wait_loadcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 64}},
	SWaitStorecnt:           {Name: "s_wait_storecnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 65}},
	SWaitDscnt:              {Name: "s_wait_dscnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 70}},
	SWaitKmcnt:              {Name: "s_wait_kmcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 71}},
	SWaitExpcnt:             {Name: "s_wait_expcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 68}},
	SWaitSamplecnt:          {Name: "s_wait_samplecnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 66}},
	SWaitBvhcnt:             {Name: "s_wait_bvhcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 67}},
	SWaitLoadcntDscnt:       {Name: "s_wait_loadcnt_dscnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 72}},
	SWaitStorecntDscnt:      {Name: "s_wait_storecnt_dscnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 73}},
	SNop:                    {Name: "s_nop", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 0}},
	SSleep:                  {Name: "s_sleep", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{14, 14, 14, 14, 14, 3, 3}},
	STrap:                   {Name: "s_trap", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{18, 18, 18, 18, 18, 16, 16}},
	SSetprio:                {Name: "s_setprio", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{15, 15, 15, 15, 15, 53, 53}},
	SSethalt:                {Name: "s_sethalt", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{13, 13, 13, 13, 13, 2, 2}},
	SSendmsg:                {Name: "s_sendmsg", Format: SOPP, on: 0x7f, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects | ReadsM0, opcodes: [NumFamilies]uint16{16, 16, 16, 16, 16, 54, 54}},
	SSendmsghalt:            {Name: "s_sendmsghalt", Format: SOPP, on: 0x7f, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects | ReadsM0, opcodes: [NumFamilies]uint16{17, 17, 17, 17, 17, 55, 55}},
	SWaitcntGiven:           {Name: "s_waitcnt_given", Format: SOPP, on: 0x3f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, spellings: []spelling{{0x7f, false, "s_waitcnt"}}, opcodes: [NumFamilies]uint16{12, 12, 12, 12, 12, 9, 0}},
	SWaitcnt:                {Name: "s_waitcnt", Format: SOPP, on: 0x3f, Traits: SideEffects, Payload: mir.PayloadKind(WaitCounts), opcodes: [NumFamilies]uint16{12, 12, 12, 12, 12, 9, 0}},
	SDenormMode:             {Name: "s_denorm_mode", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 37, 18, 18}},
	SRoundMode:              {Name: "s_round_mode", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 36, 17, 17}},
	SClause:                 {Name: "s_clause", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 33, 5, 5}},
	SWaitcntDepctr:          {Name: "s_waitcnt_depctr", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, spellings: []spelling{{0x40, false, "s_wait_alu"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 35, 8, 8}},
	SDelayAlu:               {Name: "s_delay_alu", Format: SOPP, on: 0x60, Traits: SideEffects, Payload: mir.PayloadKind(Delays), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 7, 7}},
	SLoadDword:              {Name: "s_load_dword", Format: SMEM, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 0}},
	SLoadDwordx2:            {Name: "s_load_dwordx2", Format: SMEM, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b64"}}, opcodes: [NumFamilies]uint16{1, 1, 1, 1, 1, 1, 1}},
	SLoadU8:                 {Name: "s_load_u8", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 9}},
	SLoadI8:                 {Name: "s_load_i8", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 8}},
	SLoadU16:                {Name: "s_load_u16", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 11}},
	SLoadI16:                {Name: "s_load_i16", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 10}},
	SLoadB96:                {Name: "s_load_b96", Format: SMEM, on: 0x40, Defs: []Slot{{B96, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 5}},
	SLoadDwordx4:            {Name: "s_load_dwordx4", Format: SMEM, on: 0x7f, Defs: []Slot{{B128, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b128"}}, opcodes: [NumFamilies]uint16{2, 2, 2, 2, 2, 2, 2}},
	SLoadDwordx8:            {Name: "s_load_dwordx8", Format: SMEM, on: 0x7f, Defs: []Slot{{B256, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b256"}}, opcodes: [NumFamilies]uint16{3, 3, 3, 3, 3, 3, 3}},
	SLoadDwordx16:           {Name: "s_load_dwordx16", Format: SMEM, on: 0x7f, Defs: []Slot{{B512, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b512"}}, opcodes: [NumFamilies]uint16{4, 4, 4, 4, 4, 4, 4}},
	SMemtime:                {Name: "s_memtime", Format: SMEM, on: 0x1f, Defs: []Slot{{B64, SGPR, false}}, Traits: SideEffects, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{30, 36, 36, 36, 36, 0, 0}},
	SMemrealtime:            {Name: "s_memrealtime", Format: SMEM, on: 0x1e, Defs: []Slot{{B64, SGPR, false}}, Traits: SideEffects, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 37, 37, 37, 37, 0, 0}},
	SDcacheInv:              {Name: "s_dcache_inv", Format: SMEM, on: 0x7f, Traits: SideEffects, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{31, 32, 32, 32, 32, 33, 33}},
	VMovB32:                 {Name: "v_mov_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, Traits: DualX | DualY, short: 0x7f, opcodes: [NumFamilies]uint16{385, 321, 321, 321, 385, 385, 385}, DualOpcode: 8},
	VNotB32:                 {Name: "v_not_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{439, 363, 363, 363, 439, 439, 439}},
	VBfrevB32:               {Name: "v_bfrev_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{440, 364, 364, 364, 440, 440, 440}},
	VFfbhU32:                {Name: "v_ffbh_u32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_clz_i32_u32"}}, opcodes: [NumFamilies]uint16{441, 365, 365, 365, 441, 441, 441}},
	VFfblB32:                {Name: "v_ffbl_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_ctz_i32_b32"}}, opcodes: [NumFamilies]uint16{442, 366, 366, 366, 442, 442, 442}},
	VFfbhI32:                {Name: "v_ffbh_i32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_cls_i32"}}, opcodes: [NumFamilies]uint16{443, 367, 367, 367, 443, 443, 443}},
	VReadfirstlaneB32:       {Name: "v_readfirstlane_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, short: 0x7f, opcodes: [NumFamilies]uint16{386, 322, 322, 322, 386, 386, 386}},
	VMovB64:                 {Name: "v_mov_b64", Format: VOP1, on: 0x8, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 0, 0, 376, 0, 0, 0}},
	VNop:                    {Name: "v_nop", Format: VOP1, on: 0x7f, Traits: OneEncoding, short: 0x7f, opcodes: [NumFamilies]uint16{384, 320, 320, 320, 384, 384, 384}},
	VPermlane64B32:          {Name: "v_permlane64_b32", Format: VOP1, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, short: 0x7f, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 487, 487}},
	VMovB32Dpp:              {Name: "v_mov_b32_dpp", Format: VOP1, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, Payload: mir.PayloadKind(LanePattern), short: 0x7f, opcodes: [NumFamilies]uint16{0, 321, 321, 321, 385, 385, 385}},
	VUpdateB32Dpp:           {Name: "v_update_b32_dpp", Format: VOP1, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes | Tied, Payload: mir.PayloadKind(LanePattern), short: 0x7f, spellings: []spelling{{0x7e, false, "v_mov_b32_dpp"}}, opcodes: [NumFamilies]uint16{0, 321, 321, 321, 385, 385, 385}},
	VMovB32Dpp8:             {Name: "v_mov_b32_dpp8", Format: VOP1, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, Payload: mir.PayloadKind(LanePicks), short: 0x7f, spellings: []spelling{{0x70, false, "v_mov_b32_dpp"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 385, 385, 385}},
	VMovrelsB32:             {Name: "v_movrels_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{Array, VGPR, false}}, Traits: OneEncoding | SideEffects, short: 0x7f, spellings: []spelling{{0xe, false, "v_mov_b32"}}, opcodes: [NumFamilies]uint16{451, 321, 321, 321, 451, 451, 451}},
	VMovreldB32:             {Name: "v_movreld_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{Array, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {Array, VGPR, false}}, Traits: OneEncoding | SideEffects | Tied, short: 0x7f, spellings: []spelling{{0xe, false, "v_mov_b32"}}, opcodes: [NumFamilies]uint16{450, 321, 321, 321, 450, 450, 450}},
	VSwapB32:                {Name: "v_swap_b32", Format: VOP1, on: 0x7e, Defs: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: OneEncoding, Rate: HalfRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 401, 401, 401, 485, 485, 485}},
	VFractF32:               {Name: "v_fract_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{416, 347, 347, 347, 416, 416, 416}},
	VTruncF32:               {Name: "v_trunc_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{417, 348, 348, 348, 417, 417, 417}},
	VCeilF32:                {Name: "v_ceil_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{418, 349, 349, 349, 418, 418, 418}},
	VRndneF32:               {Name: "v_rndne_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{419, 350, 350, 350, 419, 419, 419}},
	VFloorF32:               {Name: "v_floor_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{420, 351, 351, 351, 420, 420, 420}},
	VFrexpMantF32:           {Name: "v_frexp_mant_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{448, 372, 372, 372, 448, 448, 448}},
	VFractF64:               {Name: "v_fract_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{446, 370, 370, 370, 446, 446, 446}},
	VTruncF64:               {Name: "v_trunc_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{407, 343, 343, 343, 407, 407, 407}},
	VCeilF64:                {Name: "v_ceil_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{408, 344, 344, 344, 408, 408, 408}},
	VRndneF64:               {Name: "v_rndne_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{409, 345, 345, 345, 409, 409, 409}},
	VFloorF64:               {Name: "v_floor_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{410, 346, 346, 346, 410, 410, 410}},
	VFrexpMantF64:           {Name: "v_frexp_mant_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{445, 369, 369, 369, 445, 445, 445}},
	VFractF16:               {Name: "v_fract_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 392, 392, 392, 479, 479, 479}},
	VTruncF16:               {Name: "v_trunc_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 390, 390, 390, 477, 477, 477}},
	VCeilF16:                {Name: "v_ceil_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 389, 389, 389, 476, 476, 476}},
	VRndneF16:               {Name: "v_rndne_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 391, 391, 391, 478, 478, 478}},
	VFloorF16:               {Name: "v_floor_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 388, 388, 388, 475, 475, 475}},
	VFrexpMantF16:           {Name: "v_frexp_mant_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 386, 386, 386, 473, 473, 473}},
	VExpF32:                 {Name: "v_exp_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{421, 352, 352, 352, 421, 421, 421}},
	VLogF32:                 {Name: "v_log_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{423, 353, 353, 353, 423, 423, 423}},
	VRcpF32:                 {Name: "v_rcp_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{426, 354, 354, 354, 426, 426, 426}},
	VRcpIflagF32:            {Name: "v_rcp_iflag_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{427, 355, 355, 355, 427, 427, 427}},
	VRsqF32:                 {Name: "v_rsq_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{430, 356, 356, 356, 430, 430, 430}},
	VSqrtF32:                {Name: "v_sqrt_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{435, 359, 359, 359, 435, 435, 435}},
	VSinF32:                 {Name: "v_sin_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{437, 361, 361, 361, 437, 437, 437}},
	VCosF32:                 {Name: "v_cos_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{438, 362, 362, 362, 438, 438, 438}},
	VExpF16:                 {Name: "v_exp_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 385, 385, 385, 472, 472, 472}},
	VLogF16:                 {Name: "v_log_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 384, 384, 384, 471, 471, 471}},
	VRcpF16:                 {Name: "v_rcp_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 381, 381, 381, 468, 468, 468}},
	VRsqF16:                 {Name: "v_rsq_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 383, 383, 383, 470, 470, 470}},
	VSqrtF16:                {Name: "v_sqrt_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 382, 382, 382, 469, 469, 469}},
	VSinF16:                 {Name: "v_sin_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 393, 393, 393, 480, 480, 480}},
	VCosF16:                 {Name: "v_cos_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{0, 394, 394, 394, 481, 481, 481}},
	VRcpF64:                 {Name: "v_rcp_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Traits: Transcendental, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{431, 357, 357, 357, 431, 431, 431}},
	VRsqF64:                 {Name: "v_rsq_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Traits: Transcendental, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{433, 358, 358, 358, 433, 433, 433}},
	VSqrtF64:                {Name: "v_sqrt_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Traits: Transcendental, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{436, 360, 360, 360, 436, 436, 436}},
	VRcpLegacyF32:           {Name: "v_rcp_legacy_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{425, 0, 0, 0, 0, 0, 0}},
	VRsqLegacyF32:           {Name: "v_rsq_legacy_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{429, 0, 0, 0, 0, 0, 0}},
	VRsqClampF32:            {Name: "v_rsq_clamp_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{428, 0, 0, 0, 0, 0, 0}},
	VLogClampF32:            {Name: "v_log_clamp_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f, opcodes: [NumFamilies]uint16{422, 0, 0, 0, 0, 0, 0}},
	VFrexpExpI32F32:         {Name: "v_frexp_exp_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{447, 371, 371, 371, 447, 447, 447}},
	VFrexpExpI32F64:         {Name: "v_frexp_exp_i32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{444, 368, 368, 368, 444, 444, 444}},
	VFrexpExpI16F16:         {Name: "v_frexp_exp_i16_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 387, 387, 387, 474, 474, 474}},
	VCvtF32I32:              {Name: "v_cvt_f32_i32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{389, 325, 325, 325, 389, 389, 389}},
	VCvtF32U32:              {Name: "v_cvt_f32_u32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{390, 326, 326, 326, 390, 390, 390}},
	VCvtF32Ubyte0:           {Name: "v_cvt_f32_ubyte0", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{401, 337, 337, 337, 401, 401, 401}},
	VCvtF32Ubyte1:           {Name: "v_cvt_f32_ubyte1", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{402, 338, 338, 338, 402, 402, 402}},
	VCvtF32Ubyte2:           {Name: "v_cvt_f32_ubyte2", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{403, 339, 339, 339, 403, 403, 403}},
	VCvtF32Ubyte3:           {Name: "v_cvt_f32_ubyte3", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{404, 340, 340, 340, 404, 404, 404}},
	VCvtOffF32I4:            {Name: "v_cvt_off_f32_i4", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{398, 334, 334, 334, 398, 398, 398}},
	VCvtI32F32:              {Name: "v_cvt_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{392, 328, 328, 328, 392, 392, 392}},
	VCvtU32F32:              {Name: "v_cvt_u32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{391, 327, 327, 327, 391, 391, 391}},
	VCvtFlrI32F32:           {Name: "v_cvt_flr_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_cvt_floor_i32_f32"}}, opcodes: [NumFamilies]uint16{397, 333, 333, 333, 397, 397, 397}},
	VCvtRpiI32F32:           {Name: "v_cvt_rpi_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_cvt_nearest_i32_f32"}}, opcodes: [NumFamilies]uint16{396, 332, 332, 332, 396, 396, 396}},
	VCvtF64I32:              {Name: "v_cvt_f64_i32", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{388, 324, 324, 324, 388, 388, 388}},
	VCvtF64U32:              {Name: "v_cvt_f64_u32", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{406, 342, 342, 342, 406, 406, 406}},
	VCvtI32F64:              {Name: "v_cvt_i32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{387, 323, 323, 323, 387, 387, 387}},
	VCvtU32F64:              {Name: "v_cvt_u32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{405, 341, 341, 341, 405, 405, 405}},
	VCvtF32F64:              {Name: "v_cvt_f32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{399, 335, 335, 335, 399, 399, 399}},
	VCvtF64F32:              {Name: "v_cvt_f64_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{400, 336, 336, 336, 400, 400, 400}},
	VCvtF16F32:              {Name: "v_cvt_f16_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{394, 330, 330, 330, 394, 394, 394}},
	VCvtF32F16:              {Name: "v_cvt_f32_f16", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{395, 331, 331, 331, 395, 395, 395}},
	VCvtF16I16:              {Name: "v_cvt_f16_i16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{B16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 378, 378, 378, 465, 465, 465}},
	VCvtF16U16:              {Name: "v_cvt_f16_u16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{B16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 377, 377, 377, 464, 464, 464}},
	VCvtI16F16:              {Name: "v_cvt_i16_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 380, 380, 380, 467, 467, 467}},
	VCvtU16F16:              {Name: "v_cvt_u16_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 379, 379, 379, 466, 466, 466}},
	VCndmaskB32:             {Name: "v_cndmask_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {Mask, SGPR, false}}, Traits: DualX | DualY, short: 0x7f, opcodes: [NumFamilies]uint16{256, 256, 256, 256, 257, 257, 257}, DualOpcode: 9},
	VAddU32:                 {Name: "v_add_u32", Format: VOP2, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates | DualY, twin: VAddU32, short: 0x7f, spellings: []spelling{{0x70, false, "v_add_nc_u32"}}, opcodes: [NumFamilies]uint16{0, 308, 308, 308, 293, 293, 293}, DualOpcode: 16},
	VSubU32:                 {Name: "v_sub_u32", Format: VOP2, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, twin: VSubrevU32, short: 0x7f, spellings: []spelling{{0x70, false, "v_sub_nc_u32"}}, opcodes: [NumFamilies]uint16{0, 309, 309, 309, 294, 294, 294}},
	VSubrevU32:              {Name: "v_subrev_u32", Format: VOP2, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, twin: VSubU32, short: 0x7f, spellings: []spelling{{0x70, false, "v_subrev_nc_u32"}}, opcodes: [NumFamilies]uint16{0, 310, 310, 310, 295, 295, 295}},
	VAddCoU32:               {Name: "v_add_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VAddCoU32, short: 0xf, spellings: []spelling{{0x1, false, "v_add_i32"}}, opcodes: [NumFamilies]uint16{293, 281, 281, 281, 783, 768, 768}},
	VSubCoU32:               {Name: "v_sub_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VSubrevCoU32, short: 0xf, spellings: []spelling{{0x1, false, "v_sub_i32"}}, opcodes: [NumFamilies]uint16{294, 282, 282, 282, 784, 769, 769}},
	VSubrevCoU32:            {Name: "v_subrev_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VSubCoU32, short: 0xf, spellings: []spelling{{0x1, false, "v_subrev_i32"}}, opcodes: [NumFamilies]uint16{295, 283, 283, 283, 793, 770, 770}},
	VAddcCoU32:              {Name: "v_addc_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {Mask, SGPR, false}}, twin: VAddcCoU32, short: 0x7f, spellings: []spelling{{0x1, false, "v_addc_u32"}, {0x70, false, "v_add_co_ci_u32"}}, opcodes: [NumFamilies]uint16{296, 284, 284, 284, 296, 288, 288}},
	VSubbCoU32:              {Name: "v_subb_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {Mask, SGPR, false}}, twin: VSubbrevCoU32, short: 0x7f, spellings: []spelling{{0x1, false, "v_subb_u32"}, {0x70, false, "v_sub_co_ci_u32"}}, opcodes: [NumFamilies]uint16{297, 285, 285, 285, 297, 289, 289}},
	VSubbrevCoU32:           {Name: "v_subbrev_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {Mask, SGPR, false}}, twin: VSubbCoU32, short: 0x7f, spellings: []spelling{{0x1, false, "v_subbrev_u32"}, {0x70, false, "v_subrev_co_ci_u32"}}, opcodes: [NumFamilies]uint16{298, 286, 286, 286, 298, 290, 290}},
	VAndB32:                 {Name: "v_and_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: DualY, twin: VAndB32, short: 0x7f, opcodes: [NumFamilies]uint16{283, 275, 275, 275, 283, 283, 283}, DualOpcode: 18},
	VOrB32:                  {Name: "v_or_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VOrB32, short: 0x7f, opcodes: [NumFamilies]uint16{284, 276, 276, 276, 284, 284, 284}},
	VXorB32:                 {Name: "v_xor_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VXorB32, short: 0x7f, opcodes: [NumFamilies]uint16{285, 277, 277, 277, 285, 285, 285}},
	VXnorB32:                {Name: "v_xnor_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VXnorB32, short: 0x7f, needs: FMAC, opcodes: [NumFamilies]uint16{0, 317, 317, 317, 286, 286, 286}},
	VMinI32:                 {Name: "v_min_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMinI32, short: 0x7f, opcodes: [NumFamilies]uint16{273, 268, 268, 268, 273, 273, 273}},
	VMinU32:                 {Name: "v_min_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMinU32, short: 0x7f, opcodes: [NumFamilies]uint16{275, 270, 270, 270, 275, 275, 275}},
	VMaxI32:                 {Name: "v_max_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMaxI32, short: 0x7f, opcodes: [NumFamilies]uint16{274, 269, 269, 269, 274, 274, 274}},
	VMaxU32:                 {Name: "v_max_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMaxU32, short: 0x7f, opcodes: [NumFamilies]uint16{276, 271, 271, 271, 276, 276, 276}},
	VMulI32I24:              {Name: "v_mul_i32_i24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulI32I24, short: 0x7f, opcodes: [NumFamilies]uint16{265, 262, 262, 262, 265, 265, 265}},
	VMulU32U24:              {Name: "v_mul_u32_u24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulU32U24, short: 0x7f, opcodes: [NumFamilies]uint16{267, 264, 264, 264, 267, 267, 267}},
	VMulHiI32I24:            {Name: "v_mul_hi_i32_i24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulHiI32I24, short: 0x7f, opcodes: [NumFamilies]uint16{266, 263, 263, 263, 266, 266, 266}},
	VMulHiU32U24:            {Name: "v_mul_hi_u32_u24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulHiU32U24, short: 0x7f, opcodes: [NumFamilies]uint16{268, 265, 265, 265, 268, 268, 268}},
	VLshlrevB32:             {Name: "v_lshlrev_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: DualY, twin: VLshlB32, short: 0x7f, opcodes: [NumFamilies]uint16{282, 274, 274, 274, 282, 280, 280}, DualOpcode: 17},
	VLshrrevB32:             {Name: "v_lshrrev_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VLshrB32, short: 0x7f, opcodes: [NumFamilies]uint16{278, 272, 272, 272, 278, 281, 281}},
	VAshrrevI32:             {Name: "v_ashrrev_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VAshrI32, short: 0x7f, opcodes: [NumFamilies]uint16{280, 273, 273, 273, 280, 282, 282}},
	VLshlB32:                {Name: "v_lshl_b32", Format: VOP2, on: 0x1, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VLshlrevB32, short: 0x7f, opcodes: [NumFamilies]uint16{281, 0, 0, 0, 0, 0, 0}},
	VLshrB32:                {Name: "v_lshr_b32", Format: VOP2, on: 0x1, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VLshrrevB32, short: 0x7f, opcodes: [NumFamilies]uint16{277, 0, 0, 0, 0, 0, 0}},
	VAshrI32:                {Name: "v_ashr_i32", Format: VOP2, on: 0x1, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VAshrrevI32, short: 0x7f, opcodes: [NumFamilies]uint16{279, 0, 0, 0, 0, 0, 0}},
	VBfmB32:                 {Name: "v_bfm_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1, opcodes: [NumFamilies]uint16{286, 659, 659, 659, 867, 797, 797}},
	VBcntU32B32:             {Name: "v_bcnt_u32_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1, opcodes: [NumFamilies]uint16{290, 651, 651, 651, 868, 798, 798}},
	VMbcntLoU32B32:          {Name: "v_mbcnt_lo_u32_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1, opcodes: [NumFamilies]uint16{291, 652, 652, 652, 869, 799, 799}},
	VMbcntHiU32B32:          {Name: "v_mbcnt_hi_u32_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1, opcodes: [NumFamilies]uint16{292, 653, 653, 653, 870, 800, 800}},
	VAddF32:                 {Name: "v_add_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VAddF32, short: 0x7f, opcodes: [NumFamilies]uint16{259, 257, 257, 257, 259, 259, 259}, DualOpcode: 4},
	VMulF32:                 {Name: "v_mul_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMulF32, short: 0x7f, opcodes: [NumFamilies]uint16{264, 261, 261, 261, 264, 264, 264}, DualOpcode: 3},
	VMinF32:                 {Name: "v_min_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMinF32, short: 0x7f, spellings: []spelling{{0x40, false, "v_min_num_f32"}}, opcodes: [NumFamilies]uint16{271, 266, 266, 266, 271, 271, 277}, DualOpcode: 11},
	VMaxF32:                 {Name: "v_max_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMaxF32, short: 0x7f, spellings: []spelling{{0x40, false, "v_max_num_f32"}}, opcodes: [NumFamilies]uint16{272, 267, 267, 267, 272, 272, 278}, DualOpcode: 10},
	VMulLegacyF32:           {Name: "v_mul_legacy_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMulLegacyF32, short: 0x73, spellings: []spelling{{0x60, false, "v_mul_dx9_zero_f32"}}, opcodes: [NumFamilies]uint16{263, 260, 673, 673, 263, 263, 263}, DualOpcode: 7},
	VSubF32:                 {Name: "v_sub_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VSubrevF32, short: 0x7f, opcodes: [NumFamilies]uint16{260, 258, 258, 258, 260, 260, 260}, DualOpcode: 5},
	VSubrevF32:              {Name: "v_subrev_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VSubF32, short: 0x7f, opcodes: [NumFamilies]uint16{261, 259, 259, 259, 261, 261, 261}, DualOpcode: 6},
	VMinLegacyF32:           {Name: "v_min_legacy_f32", Format: VOP2, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{269, 0, 0, 0, 0, 0, 0}},
	VMaxLegacyF32:           {Name: "v_max_legacy_f32", Format: VOP2, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{270, 0, 0, 0, 0, 0, 0}},
	VLdexpF32:               {Name: "v_ldexp_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {B32, Any, false}}, short: 0x1, opcodes: [NumFamilies]uint16{299, 648, 648, 648, 866, 796, 796}},
	VCvtPkrtzF16F32:         {Name: "v_cvt_pkrtz_f16_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x71, spellings: []spelling{{0x60, false, "v_cvt_pk_rtz_f16_f32"}}, opcodes: [NumFamilies]uint16{303, 662, 662, 662, 303, 303, 303}},
	VCvtPknormI16F32:        {Name: "v_cvt_pknorm_i16_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x1, spellings: []spelling{{0x60, false, "v_cvt_pk_norm_i16_f32"}}, opcodes: [NumFamilies]uint16{301, 660, 660, 660, 872, 801, 801}},
	VCvtPknormU16F32:        {Name: "v_cvt_pknorm_u16_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x1, spellings: []spelling{{0x60, false, "v_cvt_pk_norm_u16_f32"}}, opcodes: [NumFamilies]uint16{302, 661, 661, 661, 873, 802, 802}},
	VCvtPkU16U32:            {Name: "v_cvt_pk_u16_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1, opcodes: [NumFamilies]uint16{304, 663, 663, 663, 874, 803, 803}},
	VCvtPkI16I32:            {Name: "v_cvt_pk_i16_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1, opcodes: [NumFamilies]uint16{305, 664, 664, 664, 875, 804, 804}},
	VAddF16:                 {Name: "v_add_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VAddF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 287, 287, 287, 306, 306, 306}},
	VMulF16:                 {Name: "v_mul_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMulF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 290, 290, 290, 309, 309, 309}},
	VMinF16:                 {Name: "v_min_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMinF16, short: 0x7f, spellings: []spelling{{0x40, false, "v_min_num_f16"}}, opcodes: [NumFamilies]uint16{0, 302, 302, 302, 314, 314, 304}},
	VMaxF16:                 {Name: "v_max_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMaxF16, short: 0x7f, spellings: []spelling{{0x40, false, "v_max_num_f16"}}, opcodes: [NumFamilies]uint16{0, 301, 301, 301, 313, 313, 305}},
	VSubF16:                 {Name: "v_sub_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VSubrevF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 288, 288, 288, 307, 307, 307}},
	VSubrevF16:              {Name: "v_subrev_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VSubF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 289, 289, 289, 308, 308, 308}},
	VLdexpF16:               {Name: "v_ldexp_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {B16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 307, 307, 307, 315, 315, 315}},
	VAddU16:                 {Name: "v_add_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VAddU16, short: 0xe, spellings: []spelling{{0x70, false, "v_add_nc_u16"}}, opcodes: [NumFamilies]uint16{0, 294, 294, 294, 771, 771, 771}},
	VSubU16:                 {Name: "v_sub_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VSubrevU16, short: 0xe, spellings: []spelling{{0x70, false, "v_sub_nc_u16"}}, opcodes: [NumFamilies]uint16{0, 295, 295, 295, 772, 772, 772}},
	VSubrevU16:              {Name: "v_subrev_u16", Format: VOP2, on: 0xe, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VSubU16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 296, 296, 296, 0, 0, 0}},
	VMulLoU16:               {Name: "v_mul_lo_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMulLoU16, short: 0xe, opcodes: [NumFamilies]uint16{0, 297, 297, 297, 773, 773, 773}},
	VMinU16:                 {Name: "v_min_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMinU16, short: 0xe, opcodes: [NumFamilies]uint16{0, 305, 305, 305, 779, 779, 779}},
	VMinI16:                 {Name: "v_min_i16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMinI16, short: 0xe, opcodes: [NumFamilies]uint16{0, 306, 306, 306, 780, 780, 780}},
	VMaxU16:                 {Name: "v_max_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMaxU16, short: 0xe, opcodes: [NumFamilies]uint16{0, 303, 303, 303, 777, 777, 777}},
	VMaxI16:                 {Name: "v_max_i16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMaxI16, short: 0xe, opcodes: [NumFamilies]uint16{0, 304, 304, 304, 778, 778, 778}},
	VLshlrevB16:             {Name: "v_lshlrev_b16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, short: 0xe, opcodes: [NumFamilies]uint16{0, 298, 298, 298, 788, 824, 824}},
	VLshrrevB16:             {Name: "v_lshrrev_b16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, short: 0xe, opcodes: [NumFamilies]uint16{0, 299, 299, 299, 775, 825, 825}},
	VAshrrevI16:             {Name: "v_ashrrev_i16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, short: 0xe, opcodes: [NumFamilies]uint16{0, 300, 300, 300, 776, 826, 826}},
	VMacF32:                 {Name: "v_mac_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, VGPR, false}}, Traits: Tied, twin: VMacF32, short: 0x7f, needs: MadF32, opcodes: [NumFamilies]uint16{287, 278, 278, 0, 0, 0, 0}},
	VMadakF32:               {Name: "v_madak_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, VGPR, false}, {F32, Encoded, false}}, Traits: OneEncoding, short: 0x7f, needs: MadF32, opcodes: [NumFamilies]uint16{289, 280, 280, 0, 0, 0, 0}},
	VMadmkF32:               {Name: "v_madmk_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Encoded, false}, {F32, VGPR, false}}, Traits: OneEncoding, short: 0x7f, needs: MadF32, opcodes: [NumFamilies]uint16{288, 279, 279, 0, 0, 0, 0}},
	VFmacF32:                {Name: "v_fmac_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, VGPR, false}}, Traits: Tied | DualX | DualY, twin: VFmacF32, short: 0x7f, needs: FMAC, opcodes: [NumFamilies]uint16{0, 315, 315, 315, 299, 299, 299}, DualOpcode: 0},
	VFmaakF32:               {Name: "v_fmaak_f32", Format: VOP2, on: 0x78, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, VGPR, false}, {F32, Encoded, false}}, Traits: OneEncoding | DualX | DualY, short: 0x7f, opcodes: [NumFamilies]uint16{0, 0, 0, 280, 301, 301, 301}, DualOpcode: 1},
	VFmamkF32:               {Name: "v_fmamk_f32", Format: VOP2, on: 0x78, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Encoded, false}, {F32, VGPR, false}}, Traits: OneEncoding | DualX | DualY, short: 0x7f, opcodes: [NumFamilies]uint16{0, 0, 0, 279, 300, 300, 300}, DualOpcode: 2},
	VMacF16:                 {Name: "v_mac_f16", Format: VOP2, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, VGPR, false}}, Traits: Tied, twin: VMacF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 291, 291, 291, 0, 0, 0}},
	VMadakF16:               {Name: "v_madak_f16", Format: VOP2, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, VGPR, false}, {F16, Encoded, false}}, Traits: OneEncoding, short: 0x7f, opcodes: [NumFamilies]uint16{0, 293, 293, 293, 0, 0, 0}},
	VMadmkF16:               {Name: "v_madmk_f16", Format: VOP2, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Encoded, false}, {F16, VGPR, false}}, Traits: OneEncoding, short: 0x7f, opcodes: [NumFamilies]uint16{0, 292, 292, 292, 0, 0, 0}},
	VFmacF16:                {Name: "v_fmac_f16", Format: VOP2, on: 0x70, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, VGPR, false}}, Traits: Tied, twin: VFmacF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 310, 310, 310}},
	VFmaakF16:               {Name: "v_fmaak_f16", Format: VOP2, on: 0x70, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, VGPR, false}, {F16, Encoded, false}}, Traits: OneEncoding, short: 0x7f, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 312, 312, 312}},
	VFmamkF16:               {Name: "v_fmamk_f16", Format: VOP2, on: 0x70, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Encoded, false}, {F16, VGPR, false}}, Traits: OneEncoding, short: 0x7f, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 311, 311, 311}},
	VCmpLtF16:               {Name: "v_cmp_lt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpGtF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 33, 33, 33, 201, 1, 1}},
	VCmpEqF16:               {Name: "v_cmp_eq_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpEqF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 34, 34, 34, 202, 2, 2}},
	VCmpLeF16:               {Name: "v_cmp_le_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpGeF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 35, 35, 35, 203, 3, 3}},
	VCmpGtF16:               {Name: "v_cmp_gt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpLtF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 36, 36, 36, 204, 4, 4}},
	VCmpLgF16:               {Name: "v_cmp_lg_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpLgF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 37, 37, 37, 205, 5, 5}},
	VCmpGeF16:               {Name: "v_cmp_ge_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpLeF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 38, 38, 38, 206, 6, 6}},
	VCmpOF16:                {Name: "v_cmp_o_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpOF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 39, 39, 39, 207, 7, 7}},
	VCmpUF16:                {Name: "v_cmp_u_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpUF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 40, 40, 40, 232, 8, 8}},
	VCmpNgeF16:              {Name: "v_cmp_nge_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNleF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 41, 41, 41, 233, 9, 9}},
	VCmpNlgF16:              {Name: "v_cmp_nlg_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNlgF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 42, 42, 42, 234, 10, 10}},
	VCmpNgtF16:              {Name: "v_cmp_ngt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNltF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 43, 43, 43, 235, 11, 11}},
	VCmpNleF16:              {Name: "v_cmp_nle_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNgeF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 44, 44, 44, 236, 12, 12}},
	VCmpNeqF16:              {Name: "v_cmp_neq_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNeqF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 45, 45, 45, 237, 13, 13}},
	VCmpNltF16:              {Name: "v_cmp_nlt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNgtF16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 46, 46, 46, 238, 14, 14}},
	VCmpLtF32:               {Name: "v_cmp_lt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpGtF32, short: 0x7f, opcodes: [NumFamilies]uint16{1, 65, 65, 65, 1, 17, 17}},
	VCmpEqF32:               {Name: "v_cmp_eq_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpEqF32, short: 0x7f, opcodes: [NumFamilies]uint16{2, 66, 66, 66, 2, 18, 18}},
	VCmpLeF32:               {Name: "v_cmp_le_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpGeF32, short: 0x7f, opcodes: [NumFamilies]uint16{3, 67, 67, 67, 3, 19, 19}},
	VCmpGtF32:               {Name: "v_cmp_gt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpLtF32, short: 0x7f, opcodes: [NumFamilies]uint16{4, 68, 68, 68, 4, 20, 20}},
	VCmpLgF32:               {Name: "v_cmp_lg_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpLgF32, short: 0x7f, opcodes: [NumFamilies]uint16{5, 69, 69, 69, 5, 21, 21}},
	VCmpGeF32:               {Name: "v_cmp_ge_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpLeF32, short: 0x7f, opcodes: [NumFamilies]uint16{6, 70, 70, 70, 6, 22, 22}},
	VCmpOF32:                {Name: "v_cmp_o_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpOF32, short: 0x7f, opcodes: [NumFamilies]uint16{7, 71, 71, 71, 7, 23, 23}},
	VCmpUF32:                {Name: "v_cmp_u_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpUF32, short: 0x7f, opcodes: [NumFamilies]uint16{8, 72, 72, 72, 8, 24, 24}},
	VCmpNgeF32:              {Name: "v_cmp_nge_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNleF32, short: 0x7f, opcodes: [NumFamilies]uint16{9, 73, 73, 73, 9, 25, 25}},
	VCmpNlgF32:              {Name: "v_cmp_nlg_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNlgF32, short: 0x7f, opcodes: [NumFamilies]uint16{10, 74, 74, 74, 10, 26, 26}},
	VCmpNgtF32:              {Name: "v_cmp_ngt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNltF32, short: 0x7f, opcodes: [NumFamilies]uint16{11, 75, 75, 75, 11, 27, 27}},
	VCmpNleF32:              {Name: "v_cmp_nle_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNgeF32, short: 0x7f, opcodes: [NumFamilies]uint16{12, 76, 76, 76, 12, 28, 28}},
	VCmpNeqF32:              {Name: "v_cmp_neq_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNeqF32, short: 0x7f, opcodes: [NumFamilies]uint16{13, 77, 77, 77, 13, 29, 29}},
	VCmpNltF32:              {Name: "v_cmp_nlt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNgtF32, short: 0x7f, opcodes: [NumFamilies]uint16{14, 78, 78, 78, 14, 30, 30}},
	VCmpLtF64:               {Name: "v_cmp_lt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpGtF64, short: 0x7f, opcodes: [NumFamilies]uint16{33, 97, 97, 97, 33, 33, 33}},
	VCmpEqF64:               {Name: "v_cmp_eq_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpEqF64, short: 0x7f, opcodes: [NumFamilies]uint16{34, 98, 98, 98, 34, 34, 34}},
	VCmpLeF64:               {Name: "v_cmp_le_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpGeF64, short: 0x7f, opcodes: [NumFamilies]uint16{35, 99, 99, 99, 35, 35, 35}},
	VCmpGtF64:               {Name: "v_cmp_gt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpLtF64, short: 0x7f, opcodes: [NumFamilies]uint16{36, 100, 100, 100, 36, 36, 36}},
	VCmpLgF64:               {Name: "v_cmp_lg_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpLgF64, short: 0x7f, opcodes: [NumFamilies]uint16{37, 101, 101, 101, 37, 37, 37}},
	VCmpGeF64:               {Name: "v_cmp_ge_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpLeF64, short: 0x7f, opcodes: [NumFamilies]uint16{38, 102, 102, 102, 38, 38, 38}},
	VCmpOF64:                {Name: "v_cmp_o_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpOF64, short: 0x7f, opcodes: [NumFamilies]uint16{39, 103, 103, 103, 39, 39, 39}},
	VCmpUF64:                {Name: "v_cmp_u_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpUF64, short: 0x7f, opcodes: [NumFamilies]uint16{40, 104, 104, 104, 40, 40, 40}},
	VCmpNgeF64:              {Name: "v_cmp_nge_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNleF64, short: 0x7f, opcodes: [NumFamilies]uint16{41, 105, 105, 105, 41, 41, 41}},
	VCmpNlgF64:              {Name: "v_cmp_nlg_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNlgF64, short: 0x7f, opcodes: [NumFamilies]uint16{42, 106, 106, 106, 42, 42, 42}},
	VCmpNgtF64:              {Name: "v_cmp_ngt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNltF64, short: 0x7f, opcodes: [NumFamilies]uint16{43, 107, 107, 107, 43, 43, 43}},
	VCmpNleF64:              {Name: "v_cmp_nle_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNgeF64, short: 0x7f, opcodes: [NumFamilies]uint16{44, 108, 108, 108, 44, 44, 44}},
	VCmpNeqF64:              {Name: "v_cmp_neq_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNeqF64, short: 0x7f, opcodes: [NumFamilies]uint16{45, 109, 109, 109, 45, 45, 45}},
	VCmpNltF64:              {Name: "v_cmp_nlt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNgtF64, short: 0x7f, opcodes: [NumFamilies]uint16{46, 110, 110, 110, 46, 46, 46}},
	VCmpLtI16:               {Name: "v_cmp_lt_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGtI16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 161, 161, 161, 137, 49, 49}},
	VCmpLtU16:               {Name: "v_cmp_lt_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGtU16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 169, 169, 169, 169, 57, 57}},
	VCmpEqI16:               {Name: "v_cmp_eq_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpEqI16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 162, 162, 162, 138, 50, 50}},
	VCmpEqU16:               {Name: "v_cmp_eq_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpEqU16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 170, 170, 170, 170, 58, 58}},
	VCmpLeI16:               {Name: "v_cmp_le_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGeI16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 163, 163, 163, 139, 51, 51}},
	VCmpLeU16:               {Name: "v_cmp_le_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGeU16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 171, 171, 171, 171, 59, 59}},
	VCmpGtI16:               {Name: "v_cmp_gt_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLtI16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 164, 164, 164, 140, 52, 52}},
	VCmpGtU16:               {Name: "v_cmp_gt_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLtU16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 172, 172, 172, 172, 60, 60}},
	VCmpNeI16:               {Name: "v_cmp_ne_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpNeI16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 165, 165, 165, 141, 53, 53}},
	VCmpNeU16:               {Name: "v_cmp_ne_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpNeU16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 173, 173, 173, 173, 61, 61}},
	VCmpGeI16:               {Name: "v_cmp_ge_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLeI16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 166, 166, 166, 142, 54, 54}},
	VCmpGeU16:               {Name: "v_cmp_ge_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLeU16, short: 0x7f, opcodes: [NumFamilies]uint16{0, 174, 174, 174, 174, 62, 62}},
	VCmpLtI32:               {Name: "v_cmp_lt_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGtI32, short: 0x7f, opcodes: [NumFamilies]uint16{129, 193, 193, 193, 129, 65, 65}},
	VCmpLtU32:               {Name: "v_cmp_lt_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGtU32, short: 0x7f, opcodes: [NumFamilies]uint16{193, 201, 201, 201, 193, 73, 73}},
	VCmpEqI32:               {Name: "v_cmp_eq_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpEqI32, short: 0x7f, opcodes: [NumFamilies]uint16{130, 194, 194, 194, 130, 66, 66}},
	VCmpEqU32:               {Name: "v_cmp_eq_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpEqU32, short: 0x7f, opcodes: [NumFamilies]uint16{194, 202, 202, 202, 194, 74, 74}},
	VCmpLeI32:               {Name: "v_cmp_le_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGeI32, short: 0x7f, opcodes: [NumFamilies]uint16{131, 195, 195, 195, 131, 67, 67}},
	VCmpLeU32:               {Name: "v_cmp_le_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGeU32, short: 0x7f, opcodes: [NumFamilies]uint16{195, 203, 203, 203, 195, 75, 75}},
	VCmpGtI32:               {Name: "v_cmp_gt_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLtI32, short: 0x7f, opcodes: [NumFamilies]uint16{132, 196, 196, 196, 132, 68, 68}},
	VCmpGtU32:               {Name: "v_cmp_gt_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLtU32, short: 0x7f, opcodes: [NumFamilies]uint16{196, 204, 204, 204, 196, 76, 76}},
	VCmpNeI32:               {Name: "v_cmp_ne_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpNeI32, short: 0x7f, opcodes: [NumFamilies]uint16{133, 197, 197, 197, 133, 69, 69}},
	VCmpNeU32:               {Name: "v_cmp_ne_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpNeU32, short: 0x7f, opcodes: [NumFamilies]uint16{197, 205, 205, 205, 197, 77, 77}},
	VCmpGeI32:               {Name: "v_cmp_ge_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLeI32, short: 0x7f, opcodes: [NumFamilies]uint16{134, 198, 198, 198, 134, 70, 70}},
	VCmpGeU32:               {Name: "v_cmp_ge_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLeU32, short: 0x7f, opcodes: [NumFamilies]uint16{198, 206, 206, 206, 198, 78, 78}},
	VCmpLtI64:               {Name: "v_cmp_lt_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGtI64, short: 0x7f, opcodes: [NumFamilies]uint16{161, 225, 225, 225, 161, 81, 81}},
	VCmpLtU64:               {Name: "v_cmp_lt_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGtU64, short: 0x7f, opcodes: [NumFamilies]uint16{225, 233, 233, 233, 225, 89, 89}},
	VCmpEqI64:               {Name: "v_cmp_eq_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpEqI64, short: 0x7f, opcodes: [NumFamilies]uint16{162, 226, 226, 226, 162, 82, 82}},
	VCmpEqU64:               {Name: "v_cmp_eq_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpEqU64, short: 0x7f, opcodes: [NumFamilies]uint16{226, 234, 234, 234, 226, 90, 90}},
	VCmpLeI64:               {Name: "v_cmp_le_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGeI64, short: 0x7f, opcodes: [NumFamilies]uint16{163, 227, 227, 227, 163, 83, 83}},
	VCmpLeU64:               {Name: "v_cmp_le_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGeU64, short: 0x7f, opcodes: [NumFamilies]uint16{227, 235, 235, 235, 227, 91, 91}},
	VCmpGtI64:               {Name: "v_cmp_gt_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLtI64, short: 0x7f, opcodes: [NumFamilies]uint16{164, 228, 228, 228, 164, 84, 84}},
	VCmpGtU64:               {Name: "v_cmp_gt_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLtU64, short: 0x7f, opcodes: [NumFamilies]uint16{228, 236, 236, 236, 228, 92, 92}},
	VCmpNeI64:               {Name: "v_cmp_ne_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpNeI64, short: 0x7f, opcodes: [NumFamilies]uint16{165, 229, 229, 229, 165, 85, 85}},
	VCmpNeU64:               {Name: "v_cmp_ne_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpNeU64, short: 0x7f, opcodes: [NumFamilies]uint16{229, 237, 237, 237, 229, 93, 93}},
	VCmpGeI64:               {Name: "v_cmp_ge_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLeI64, short: 0x7f, opcodes: [NumFamilies]uint16{166, 230, 230, 230, 166, 86, 86}},
	VCmpGeU64:               {Name: "v_cmp_ge_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLeU64, short: 0x7f, opcodes: [NumFamilies]uint16{230, 238, 238, 238, 230, 94, 94}},
	VCmpClassF16:            {Name: "v_cmp_class_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {B16, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{0, 20, 20, 20, 143, 125, 125}},
	VCmpClassF32:            {Name: "v_cmp_class_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {B32, Any, false}}, short: 0x7f, opcodes: [NumFamilies]uint16{136, 16, 16, 16, 136, 126, 126}},
	VCmpClassF64:            {Name: "v_cmp_class_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {B32, Any, false}}, Rate: DoubleRate, short: 0x7f, opcodes: [NumFamilies]uint16{168, 18, 18, 18, 168, 127, 127}},
	VReadlaneB32:            {Name: "v_readlane_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, NotVGPR, false}}, Traits: CrossesLanes, opcodes: [NumFamilies]uint16{257, 649, 649, 649, 864, 864, 864}},
	VWritelaneB32:           {Name: "v_writelane_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes | Tied, opcodes: [NumFamilies]uint16{258, 650, 650, 650, 865, 865, 865}},
	VPermlane16B32:          {Name: "v_permlane16_b32", Format: VOP3, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, NotVGPR, false}, {B32, NotVGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes | Tied, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 887, 603, 603}},
	VPermlanex16B32:         {Name: "v_permlanex16_b32", Format: VOP3, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, NotVGPR, false}, {B32, NotVGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes | Tied, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 888, 604, 604}},
	VAccvgprReadB32:         {Name: "v_accvgpr_read_b32", Format: VOP3, on: 0xc, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, opcodes: [NumFamilies]uint16{0, 0, 88, 88, 0, 0, 0}},
	VAccvgprWriteB32:        {Name: "v_accvgpr_write_b32", Format: VOP3, on: 0xc, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, opcodes: [NumFamilies]uint16{0, 0, 89, 89, 0, 0, 0}},
	VLshlAddU64:             {Name: "v_lshl_add_u64", Format: VOP3, on: 0x8, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B64, Any, false}}, opcodes: [NumFamilies]uint16{0, 0, 0, 520, 0, 0, 0}},
	VMinimumF16:             {Name: "v_minimum_f16", Format: VOP3, on: 0x40, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMinimumF16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 871}},
	VMaximumF16:             {Name: "v_maximum_f16", Format: VOP3, on: 0x40, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMaximumF16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 872}},
	VMinimumF32:             {Name: "v_minimum_f32", Format: VOP3, on: 0x40, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VMinimumF32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 869}},
	VMaximumF32:             {Name: "v_maximum_f32", Format: VOP3, on: 0x40, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VMaximumF32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 870}},
	VMinimumF64:             {Name: "v_minimum_f64", Format: VOP3, on: 0x40, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMinimumF64, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 833}},
	VMaximumF64:             {Name: "v_maximum_f64", Format: VOP3, on: 0x40, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMaximumF64, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 834}},
	VCvtF32Fp8:              {Name: "v_cvt_f32_fp8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_f32_fp8_sdwa"}, {0x40, false, "v_cvt_f32_fp8_e64"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 404, 0, 0, 492}},
	VCvtF32Bf8:              {Name: "v_cvt_f32_bf8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_f32_bf8_sdwa"}, {0x40, false, "v_cvt_f32_bf8_e64"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 405, 0, 0, 493}},
	VCvtPkF32Fp8:            {Name: "v_cvt_pk_f32_fp8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_pk_f32_fp8_sdwa"}, {0x40, false, "v_cvt_pk_f32_fp8_e64"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 406, 0, 0, 494}},
	VCvtPkF32Bf8:            {Name: "v_cvt_pk_f32_bf8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_pk_f32_bf8_sdwa"}, {0x40, false, "v_cvt_pk_f32_bf8_e64"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 407, 0, 0, 495}},
	VCvtPkFp8F32:            {Name: "v_cvt_pk_fp8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 674, 0, 0, 873}},
	VCvtPkBf8F32:            {Name: "v_cvt_pk_bf8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 675, 0, 0, 874}},
	VCvtSrFp8F32:            {Name: "v_cvt_sr_fp8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 676, 0, 0, 875}},
	VCvtSrBf8F32:            {Name: "v_cvt_sr_bf8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 677, 0, 0, 876}},
	VDot2F16F16:             {Name: "v_dot2_f16_f16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B16, Any, false}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 614, 614}},
	VDot2Bf16Bf16:           {Name: "v_dot2_bf16_bf16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B16, Any, false}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 615, 615}},
	VMulLoU32:               {Name: "v_mul_lo_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Rate: QuarterRate, twin: VMulLoU32, opcodes: [NumFamilies]uint16{361, 645, 645, 645, 361, 812, 812}},
	VMulHiU32:               {Name: "v_mul_hi_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Rate: QuarterRate, twin: VMulHiU32, opcodes: [NumFamilies]uint16{362, 646, 646, 646, 362, 813, 813}},
	VMulHiI32:               {Name: "v_mul_hi_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Rate: QuarterRate, twin: VMulHiI32, opcodes: [NumFamilies]uint16{364, 647, 647, 647, 364, 814, 814}},
	VAddI32:                 {Name: "v_add_i32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, twin: VAddI32, spellings: []spelling{{0x70, false, "v_add_nc_i32"}}, opcodes: [NumFamilies]uint16{0, 668, 668, 668, 895, 806, 806}},
	VSubI32:                 {Name: "v_sub_i32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, spellings: []spelling{{0x70, false, "v_sub_nc_i32"}}, opcodes: [NumFamilies]uint16{0, 669, 669, 669, 886, 805, 805}},
	VAddI16:                 {Name: "v_add_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VAddI16, spellings: []spelling{{0x70, false, "v_add_nc_i16"}}, opcodes: [NumFamilies]uint16{0, 670, 670, 670, 781, 781, 781}},
	VSubI16:                 {Name: "v_sub_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, spellings: []spelling{{0x70, false, "v_sub_nc_i16"}}, opcodes: [NumFamilies]uint16{0, 671, 671, 671, 782, 782, 782}},
	VAndB16:                 {Name: "v_and_b16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VAndB16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 866, 866}},
	VOrB16:                  {Name: "v_or_b16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VOrB16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 867, 867}},
	VXorB16:                 {Name: "v_xor_b16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VXorB16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 868, 868}},
	VMadI32I24:              {Name: "v_mad_i32_i24", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMadI32I24, opcodes: [NumFamilies]uint16{322, 450, 450, 450, 322, 522, 522}},
	VMadU32U24:              {Name: "v_mad_u32_u24", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMadU32U24, opcodes: [NumFamilies]uint16{323, 451, 451, 451, 323, 523, 523}},
	VMadU64U32:              {Name: "v_mad_u64_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B64, Any, false}}, Rate: QuarterRate, twin: VMadU64U32, spellings: []spelling{{0x40, false, "v_mad_co_u64_u32"}}, opcodes: [NumFamilies]uint16{374, 488, 488, 488, 374, 766, 766}},
	VMadI64I32:              {Name: "v_mad_i64_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B64, Any, false}}, Rate: QuarterRate, twin: VMadI64I32, spellings: []spelling{{0x40, false, "v_mad_co_i64_i32"}}, opcodes: [NumFamilies]uint16{375, 489, 489, 489, 375, 767, 767}},
	VMadU16:                 {Name: "v_mad_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMadU16, opcodes: [NumFamilies]uint16{0, 516, 516, 516, 832, 577, 577}},
	VMadI16:                 {Name: "v_mad_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMadI16, opcodes: [NumFamilies]uint16{0, 517, 517, 517, 862, 595, 595}},
	VMadU32U16:              {Name: "v_mad_u32_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B32, Any, false}}, twin: VMadU32U16, opcodes: [NumFamilies]uint16{0, 497, 497, 497, 883, 601, 601}},
	VMadI32I16:              {Name: "v_mad_i32_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B32, Any, false}}, twin: VMadI32I16, opcodes: [NumFamilies]uint16{0, 498, 498, 498, 885, 602, 602}},
	VBfeU32:                 {Name: "v_bfe_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{328, 456, 456, 456, 328, 528, 528}},
	VBfeI32:                 {Name: "v_bfe_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{329, 457, 457, 457, 329, 529, 529}},
	VBfiB32:                 {Name: "v_bfi_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{330, 458, 458, 458, 330, 530, 530}},
	VAlignbitB32:            {Name: "v_alignbit_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{334, 462, 462, 462, 334, 534, 534}},
	VAlignbyteB32:           {Name: "v_alignbyte_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{335, 463, 463, 463, 335, 535, 535}},
	VPermB32:                {Name: "v_perm_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{0, 493, 493, 493, 836, 580, 580}},
	VAdd3U32:                {Name: "v_add3_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VAdd3U32, opcodes: [NumFamilies]uint16{0, 511, 511, 511, 877, 597, 597}},
	VOr3B32:                 {Name: "v_or3_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VOr3B32, opcodes: [NumFamilies]uint16{0, 514, 514, 514, 882, 600, 600}},
	VAndOrB32:               {Name: "v_and_or_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VAndOrB32, opcodes: [NumFamilies]uint16{0, 513, 513, 513, 881, 599, 599}},
	VAddLshlU32:             {Name: "v_add_lshl_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VAddLshlU32, opcodes: [NumFamilies]uint16{0, 510, 510, 510, 839, 583, 583}},
	VXadU32:                 {Name: "v_xad_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VXadU32, opcodes: [NumFamilies]uint16{0, 499, 499, 499, 837, 581, 581}},
	VLshlAddU32:             {Name: "v_lshl_add_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{0, 509, 509, 509, 838, 582, 582}},
	VLshlOrB32:              {Name: "v_lshl_or_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{0, 512, 512, 512, 879, 598, 598}},
	VXor3B32:                {Name: "v_xor3_b32", Format: VOP3, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VXor3B32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 376, 576, 576}},
	VMin3I32:                {Name: "v_min3_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMin3I32, opcodes: [NumFamilies]uint16{338, 465, 465, 465, 338, 538, 538}},
	VMin3U32:                {Name: "v_min3_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMin3U32, opcodes: [NumFamilies]uint16{339, 466, 466, 466, 339, 539, 539}},
	VMax3I32:                {Name: "v_max3_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMax3I32, opcodes: [NumFamilies]uint16{341, 468, 468, 468, 341, 541, 541}},
	VMax3U32:                {Name: "v_max3_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMax3U32, opcodes: [NumFamilies]uint16{342, 469, 469, 469, 342, 542, 542}},
	VMed3I32:                {Name: "v_med3_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMed3I32, opcodes: [NumFamilies]uint16{344, 471, 471, 471, 344, 544, 544}},
	VMed3U32:                {Name: "v_med3_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMed3U32, opcodes: [NumFamilies]uint16{345, 472, 472, 472, 345, 545, 545}},
	VMin3I16:                {Name: "v_min3_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMin3I16, opcodes: [NumFamilies]uint16{0, 501, 501, 501, 850, 586, 586}},
	VMin3U16:                {Name: "v_min3_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMin3U16, opcodes: [NumFamilies]uint16{0, 502, 502, 502, 851, 587, 587}},
	VMax3I16:                {Name: "v_max3_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMax3I16, opcodes: [NumFamilies]uint16{0, 504, 504, 504, 853, 589, 589}},
	VMax3U16:                {Name: "v_max3_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMax3U16, opcodes: [NumFamilies]uint16{0, 505, 505, 505, 854, 590, 590}},
	VMed3I16:                {Name: "v_med3_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMed3I16, opcodes: [NumFamilies]uint16{0, 507, 507, 507, 856, 592, 592}},
	VMed3U16:                {Name: "v_med3_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMed3U16, opcodes: [NumFamilies]uint16{0, 508, 508, 508, 857, 593, 593}},
	VMin3F32:                {Name: "v_min3_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, spellings: []spelling{{0x40, false, "v_min3_num_f32"}}, opcodes: [NumFamilies]uint16{337, 464, 464, 464, 337, 537, 553}},
	VMax3F32:                {Name: "v_max3_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, spellings: []spelling{{0x40, false, "v_max3_num_f32"}}, opcodes: [NumFamilies]uint16{340, 467, 467, 467, 340, 540, 554}},
	VMed3F32:                {Name: "v_med3_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, spellings: []spelling{{0x40, false, "v_med3_num_f32"}}, opcodes: [NumFamilies]uint16{343, 470, 470, 470, 343, 543, 561}},
	VMin3F16:                {Name: "v_min3_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, spellings: []spelling{{0x40, false, "v_min3_num_f16"}}, opcodes: [NumFamilies]uint16{0, 500, 500, 500, 849, 585, 555}},
	VMax3F16:                {Name: "v_max3_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, spellings: []spelling{{0x40, false, "v_max3_num_f16"}}, opcodes: [NumFamilies]uint16{0, 503, 503, 503, 852, 588, 556}},
	VMed3F16:                {Name: "v_med3_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, spellings: []spelling{{0x40, false, "v_med3_num_f16"}}, opcodes: [NumFamilies]uint16{0, 506, 506, 506, 855, 591, 562}},
	VMinmaxI32:              {Name: "v_minmax_i32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMinmaxI32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 613, 613}},
	VMinmaxU32:              {Name: "v_minmax_u32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMinmaxU32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 611, 611}},
	VMaxminI32:              {Name: "v_maxmin_i32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMaxminI32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 612, 612}},
	VMaxminU32:              {Name: "v_maxmin_u32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMaxminU32, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 610, 610}},
	VMinmaxF32:              {Name: "v_minmax_f32", Format: VOP3, on: 0x60, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMinmaxF32, spellings: []spelling{{0x40, false, "v_minmax_num_f32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 607, 616}},
	VMaxminF32:              {Name: "v_maxmin_f32", Format: VOP3, on: 0x60, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMaxminF32, spellings: []spelling{{0x40, false, "v_maxmin_num_f32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 606, 617}},
	VMinmaxF16:              {Name: "v_minmax_f16", Format: VOP3, on: 0x60, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VMinmaxF16, spellings: []spelling{{0x40, false, "v_minmax_num_f16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 609, 618}},
	VMaxminF16:              {Name: "v_maxmin_f16", Format: VOP3, on: 0x60, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VMaxminF16, spellings: []spelling{{0x40, false, "v_maxmin_num_f16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 608, 619}},
	VLerpU8:                 {Name: "v_lerp_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{333, 461, 461, 461, 333, 533, 533}},
	VSadU8:                  {Name: "v_sad_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{346, 473, 473, 473, 346, 546, 546}},
	VSadHiU8:                {Name: "v_sad_hi_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{347, 474, 474, 474, 347, 547, 547}},
	VSadU16:                 {Name: "v_sad_u16", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{348, 475, 475, 475, 348, 548, 548}},
	VSadU32:                 {Name: "v_sad_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{349, 476, 476, 476, 349, 549, 549}},
	VMsadU8:                 {Name: "v_msad_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{369, 484, 484, 484, 369, 569, 569}},
	VQsadPkU16U8:            {Name: "v_qsad_pk_u16_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B64, Any, false}}, Traits: EarlyClobber, Rate: QuarterRate, opcodes: [NumFamilies]uint16{370, 485, 485, 485, 370, 570, 570}},
	VMqsadPkU16U8:           {Name: "v_mqsad_pk_u16_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B64, Any, false}}, Traits: EarlyClobber, Rate: QuarterRate, opcodes: [NumFamilies]uint16{371, 486, 486, 486, 371, 571, 571}},
	VMqsadU32U8:             {Name: "v_mqsad_u32_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B128, VGPR, false}}, Traits: EarlyClobber, Rate: QuarterRate, opcodes: [NumFamilies]uint16{373, 487, 487, 487, 373, 573, 573}},
	VLshlrevB64:             {Name: "v_lshlrev_b64", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B64, Any, false}}, Traits: OneScalarSource, Rate: HalfRate, spellings: []spelling{{0x1, true, "v_lshl_b64"}, {0x40, false, "v_lshlrev_b64_e64"}}, opcodes: [NumFamilies]uint16{353, 655, 655, 655, 767, 828, 287}},
	VLshrrevB64:             {Name: "v_lshrrev_b64", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B64, Any, false}}, Traits: OneScalarSource, Rate: HalfRate, spellings: []spelling{{0x1, true, "v_lshr_b64"}}, opcodes: [NumFamilies]uint16{354, 656, 656, 656, 768, 829, 829}},
	VAshrrevI64:             {Name: "v_ashrrev_i64", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B64, Any, false}}, Traits: OneScalarSource, Rate: HalfRate, spellings: []spelling{{0x1, true, "v_ashr_i64"}}, opcodes: [NumFamilies]uint16{355, 657, 657, 657, 769, 830, 830}},
	VAddF64:                 {Name: "v_add_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VAddF64, spellings: []spelling{{0x40, false, "v_add_f64_e64"}}, opcodes: [NumFamilies]uint16{356, 640, 640, 640, 356, 807, 258}},
	VMulF64:                 {Name: "v_mul_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMulF64, spellings: []spelling{{0x40, false, "v_mul_f64_e64"}}, opcodes: [NumFamilies]uint16{357, 641, 641, 641, 357, 808, 262}},
	VMinF64:                 {Name: "v_min_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMinF64, spellings: []spelling{{0x40, false, "v_min_num_f64_e64"}}, opcodes: [NumFamilies]uint16{358, 642, 642, 642, 358, 809, 269}},
	VMaxF64:                 {Name: "v_max_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMaxF64, spellings: []spelling{{0x40, false, "v_max_num_f64_e64"}}, opcodes: [NumFamilies]uint16{359, 643, 643, 643, 359, 810, 270}},
	VLdexpF64:               {Name: "v_ldexp_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {B32, Any, false}}, Rate: DoubleRate, opcodes: [NumFamilies]uint16{360, 644, 644, 644, 360, 811, 811}},
	VTrigPreopF64:           {Name: "v_trig_preop_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {B32, Any, false}}, Rate: DoubleRate, opcodes: [NumFamilies]uint16{372, 658, 658, 658, 372, 815, 815}},
	VMadF32:                 {Name: "v_mad_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMadF32, needs: MadF32, opcodes: [NumFamilies]uint16{321, 449, 449, 0, 0, 0, 0}},
	VMadLegacyF32:           {Name: "v_mad_legacy_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMadLegacyF32, needs: MadF32, opcodes: [NumFamilies]uint16{320, 448, 448, 0, 0, 0, 0}},
	VMadF16:                 {Name: "v_mad_f16", Format: VOP3, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VMadF16, opcodes: [NumFamilies]uint16{0, 515, 515, 515, 0, 0, 0}},
	VFmaF16:                 {Name: "v_fma_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VFmaF16, opcodes: [NumFamilies]uint16{0, 518, 518, 518, 843, 584, 584}},
	VFmaF32:                 {Name: "v_fma_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VFmaF32, opcodes: [NumFamilies]uint16{331, 459, 459, 459, 331, 531, 531}},
	VFmaF64:                 {Name: "v_fma_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VFmaF64, opcodes: [NumFamilies]uint16{332, 460, 460, 460, 332, 532, 532}},
	VFmaLegacyF32:           {Name: "v_fma_legacy_f32", Format: VOP3, on: 0x70, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VFmaLegacyF32, spellings: []spelling{{0x60, false, "v_fma_dx9_zero_f32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 320, 521, 521}},
	VCubeidF32:              {Name: "v_cubeid_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, opcodes: [NumFamilies]uint16{324, 452, 452, 452, 324, 524, 524}},
	VCubescF32:              {Name: "v_cubesc_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, opcodes: [NumFamilies]uint16{325, 453, 453, 453, 325, 525, 525}},
	VCubetcF32:              {Name: "v_cubetc_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, opcodes: [NumFamilies]uint16{326, 454, 454, 454, 326, 526, 526}},
	VCubemaF32:              {Name: "v_cubema_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, opcodes: [NumFamilies]uint16{327, 455, 455, 455, 327, 527, 527}},
	VDivScaleF32:            {Name: "v_div_scale_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, opcodes: [NumFamilies]uint16{365, 480, 480, 480, 365, 764, 764}},
	VDivScaleF64:            {Name: "v_div_scale_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, opcodes: [NumFamilies]uint16{366, 481, 481, 481, 366, 765, 765}},
	VDivFmasF32:             {Name: "v_div_fmas_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}, {Mask, SGPR, false}}, Traits: ImpliesVCC, opcodes: [NumFamilies]uint16{367, 482, 482, 482, 367, 567, 567}},
	VDivFmasF64:             {Name: "v_div_fmas_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}, {Mask, SGPR, false}}, Traits: ImpliesVCC, Rate: DoubleRate, opcodes: [NumFamilies]uint16{368, 483, 483, 483, 368, 568, 568}},
	VDivFixupF16:            {Name: "v_div_fixup_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, opcodes: [NumFamilies]uint16{0, 519, 519, 519, 863, 596, 596}},
	VDivFixupF32:            {Name: "v_div_fixup_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, opcodes: [NumFamilies]uint16{351, 478, 478, 478, 351, 551, 551}},
	VDivFixupF64:            {Name: "v_div_fixup_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, opcodes: [NumFamilies]uint16{352, 479, 479, 479, 352, 552, 552}},
	VPackB32F16:             {Name: "v_pack_b32_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, opcodes: [NumFamilies]uint16{0, 672, 672, 672, 785, 785, 785}},
	VCvtPkU8F32:             {Name: "v_cvt_pk_u8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {B32, Any, false}, {B32, Any, false}}, opcodes: [NumFamilies]uint16{350, 477, 477, 477, 350, 550, 550}},
	VPkAddF16:               {Name: "v_pk_add_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkAddF16, opcodes: [NumFamilies]uint16{0, 15, 15, 15, 15, 15, 15}},
	VPkMulF16:               {Name: "v_pk_mul_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMulF16, opcodes: [NumFamilies]uint16{0, 16, 16, 16, 16, 16, 16}},
	VPkMinF16:               {Name: "v_pk_min_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMinF16, spellings: []spelling{{0x40, false, "v_pk_min_num_f16"}}, opcodes: [NumFamilies]uint16{0, 17, 17, 17, 17, 17, 27}},
	VPkMaxF16:               {Name: "v_pk_max_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMaxF16, spellings: []spelling{{0x40, false, "v_pk_max_num_f16"}}, opcodes: [NumFamilies]uint16{0, 18, 18, 18, 18, 18, 28}},
	VPkFmaF16:               {Name: "v_pk_fma_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkFmaF16, opcodes: [NumFamilies]uint16{0, 14, 14, 14, 14, 14, 14}},
	VPkAddU16:               {Name: "v_pk_add_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkAddU16, opcodes: [NumFamilies]uint16{0, 10, 10, 10, 10, 10, 10}},
	VPkAddI16:               {Name: "v_pk_add_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkAddI16, opcodes: [NumFamilies]uint16{0, 2, 2, 2, 2, 2, 2}},
	VPkSubU16:               {Name: "v_pk_sub_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, opcodes: [NumFamilies]uint16{0, 11, 11, 11, 11, 11, 11}},
	VPkSubI16:               {Name: "v_pk_sub_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, opcodes: [NumFamilies]uint16{0, 3, 3, 3, 3, 3, 3}},
	VPkMulLoU16:             {Name: "v_pk_mul_lo_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMulLoU16, opcodes: [NumFamilies]uint16{0, 1, 1, 1, 1, 1, 1}},
	VPkMinU16:               {Name: "v_pk_min_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMinU16, opcodes: [NumFamilies]uint16{0, 13, 13, 13, 13, 13, 13}},
	VPkMinI16:               {Name: "v_pk_min_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMinI16, opcodes: [NumFamilies]uint16{0, 8, 8, 8, 8, 8, 8}},
	VPkMaxU16:               {Name: "v_pk_max_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMaxU16, opcodes: [NumFamilies]uint16{0, 12, 12, 12, 12, 12, 12}},
	VPkMaxI16:               {Name: "v_pk_max_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMaxI16, opcodes: [NumFamilies]uint16{0, 7, 7, 7, 7, 7, 7}},
	VPkLshlrevB16:           {Name: "v_pk_lshlrev_b16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, opcodes: [NumFamilies]uint16{0, 4, 4, 4, 4, 4, 4}},
	VPkLshrrevB16:           {Name: "v_pk_lshrrev_b16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, opcodes: [NumFamilies]uint16{0, 5, 5, 5, 5, 5, 5}},
	VPkAshrrevI16:           {Name: "v_pk_ashrrev_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, opcodes: [NumFamilies]uint16{0, 6, 6, 6, 6, 6, 6}},
	VPkMadU16:               {Name: "v_pk_mad_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkMadU16, opcodes: [NumFamilies]uint16{0, 9, 9, 9, 9, 9, 9}},
	VPkMadI16:               {Name: "v_pk_mad_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkMadI16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 0}},
	VPkMinimumF16:           {Name: "v_pk_minimum_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMinimumF16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 29}},
	VPkMaximumF16:           {Name: "v_pk_maximum_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMaximumF16, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 30}},
	VPkAddF32:               {Name: "v_pk_add_f32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}}, opcodes: [NumFamilies]uint16{0, 0, 50, 50, 0, 0, 0}},
	VPkMulF32:               {Name: "v_pk_mul_f32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}}, opcodes: [NumFamilies]uint16{0, 0, 49, 49, 0, 0, 0}},
	VPkFmaF32:               {Name: "v_pk_fma_f32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}, {PackedF32, Any, false}}, opcodes: [NumFamilies]uint16{0, 0, 48, 48, 0, 0, 0}},
	VPkMovB32:               {Name: "v_pk_mov_b32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}}, opcodes: [NumFamilies]uint16{0, 0, 51, 51, 0, 0, 0}},
	VFmaMixHhf:              {Name: "v_fma_mix_hhf", Format: VOP3P, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F32, Any, false}}, Traits: Mixed, needs: FMAMix, spellings: []spelling{{0x7e, false, "v_fma_mix_f32"}}, opcodes: [NumFamilies]uint16{0, 32, 32, 32, 32, 32, 32}},
	VFmaMixHff:              {Name: "v_fma_mix_hff", Format: VOP3P, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F32, Any, false}, {F32, Any, false}}, Traits: Mixed, needs: FMAMix, spellings: []spelling{{0x7e, false, "v_fma_mix_f32"}}, opcodes: [NumFamilies]uint16{0, 32, 32, 32, 32, 32, 32}},
	VDot4F32Fp8Fp8:          {Name: "v_dot4_f32_fp8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 38}},
	VDot4F32Fp8Bf8:          {Name: "v_dot4_f32_fp8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 36}},
	VDot4F32Bf8Fp8:          {Name: "v_dot4_f32_bf8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 37}},
	VDot4F32Bf8Bf8:          {Name: "v_dot4_f32_bf8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 39}},
	VDot2F32F16:             {Name: "v_dot2_f32_f16", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: Dots, opcodes: [NumFamilies]uint16{0, 35, 35, 35, 19, 19, 19}},
	VDot4U32U8:              {Name: "v_dot4_u32_u8", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: Dots, opcodes: [NumFamilies]uint16{0, 41, 41, 41, 23, 23, 23}},
	VDot8U32U4:              {Name: "v_dot8_u32_u4", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: Dots, opcodes: [NumFamilies]uint16{0, 43, 43, 43, 25, 25, 25}},
	VDot2I32I16:             {Name: "v_dot2_i32_i16", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots, opcodes: [NumFamilies]uint16{0, 38, 38, 38, 20, 0, 0}},
	VDot2U32U16:             {Name: "v_dot2_u32_u16", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots, opcodes: [NumFamilies]uint16{0, 39, 39, 39, 21, 0, 0}},
	VDot4I32I8:              {Name: "v_dot4_i32_i8", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots, opcodes: [NumFamilies]uint16{0, 40, 40, 40, 22, 0, 0}},
	VDot8I32I4:              {Name: "v_dot8_i32_i4", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots, opcodes: [NumFamilies]uint16{0, 42, 42, 42, 24, 0, 0}},
	VDot2F32Bf16:            {Name: "v_dot2_f32_bf16", Format: VOP3P, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 26, 26}},
	VDot4I32Iu8:             {Name: "v_dot4_i32_iu8", Format: VOP3P, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 22, 22}},
	VDot8I32Iu4:             {Name: "v_dot8_i32_iu4", Format: VOP3P, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 24, 24}},
	VWmmaF3216x16x16F16:     {Name: "v_wmma_f32_16x16x16_f16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 64, 0}},
	VWmmaF3216x16x16Bf16:    {Name: "v_wmma_f32_16x16x16_bf16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 65, 0}},
	VWmmaF1616x16x16F16:     {Name: "v_wmma_f16_16x16x16_f16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 66, 0}},
	VWmmaBf1616x16x16Bf16:   {Name: "v_wmma_bf16_16x16x16_bf16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 67, 0}},
	VWmmaI3216x16x16Iu8:     {Name: "v_wmma_i32_16x16x16_iu8", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B128, VGPR, false}, {B128, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 68, 0}},
	VWmmaI3216x16x16Iu4:     {Name: "v_wmma_i32_16x16x16_iu4", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 69, 0}},
	VWmma4F3216x16x16F16:    {Name: "v_wmma4_f32_16x16x16_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_f16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 64}},
	VWmma4F3216x16x16Bf16:   {Name: "v_wmma4_f32_16x16x16_bf16", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_bf16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 65}},
	VWmma4F1616x16x16F16:    {Name: "v_wmma4_f16_16x16x16_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{HalfTile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {HalfTile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f16_16x16x16_f16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 66}},
	VWmma4Bf1616x16x16Bf16:  {Name: "v_wmma4_bf16_16x16x16_bf16", Format: VOP3P, on: 0x40, Defs: []Slot{{HalfTile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {HalfTile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_bf16_16x16x16_bf16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 67}},
	VWmma4F3216x16x16Fp8Fp8: {Name: "v_wmma4_f32_16x16x16_fp8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_fp8_fp8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 70}},
	VWmma4F3216x16x16Fp8Bf8: {Name: "v_wmma4_f32_16x16x16_fp8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_fp8_bf8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 71}},
	VWmma4F3216x16x16Bf8Fp8: {Name: "v_wmma4_f32_16x16x16_bf8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_bf8_fp8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 72}},
	VWmma4F3216x16x16Bf8Bf8: {Name: "v_wmma4_f32_16x16x16_bf8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_bf8_bf8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 73}},
	VWmma4I3216x16x16Iu8:    {Name: "v_wmma4_i32_16x16x16_iu8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_i32_16x16x16_iu8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 68}},
	VWmma4I3216x16x32Iu4:    {Name: "v_wmma4_i32_16x16x32_iu4", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_i32_16x16x32_iu4"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 74}},
	VWmma4I3216x16x16Iu4:    {Name: "v_wmma4_i32_16x16x16_iu4", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_i32_16x16x16_iu4"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 69}},
	VMfmaF3232x32x1f32:      {Name: "v_mfma_f32_32x32x1f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 64, 64, 0, 0, 0}},
	VMfmaF3232x32x2f32:      {Name: "v_mfma_f32_32x32x2f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 68, 68, 0, 0, 0}},
	VMfmaF3216x16x1f32:      {Name: "v_mfma_f32_16x16x1f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 65, 65, 0, 0, 0}},
	VMfmaF3216x16x4f32:      {Name: "v_mfma_f32_16x16x4f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 69, 69, 0, 0, 0}},
	VMfmaF324x4x1f32:        {Name: "v_mfma_f32_4x4x1f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2, opcodes: [NumFamilies]uint16{0, 0, 66, 66, 0, 0, 0}},
	VMfmaF3232x32x4f16:      {Name: "v_mfma_f32_32x32x4f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 72, 72, 0, 0, 0}},
	VMfmaF3232x32x4bf161k:   {Name: "v_mfma_f32_32x32x4bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 99, 93, 0, 0, 0}},
	VMfmaF3216x16x4f16:      {Name: "v_mfma_f32_16x16x4f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 73, 73, 0, 0, 0}},
	VMfmaF3216x16x4bf161k:   {Name: "v_mfma_f32_16x16x4bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 100, 94, 0, 0, 0}},
	VMfmaF324x4x4f16:        {Name: "v_mfma_f32_4x4x4f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2, opcodes: [NumFamilies]uint16{0, 0, 74, 74, 0, 0, 0}},
	VMfmaF324x4x4bf161k:     {Name: "v_mfma_f32_4x4x4bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2, opcodes: [NumFamilies]uint16{0, 0, 101, 95, 0, 0, 0}},
	VMfmaF3232x32x8f16:      {Name: "v_mfma_f32_32x32x8f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 76, 76, 0, 0, 0}},
	VMfmaF3232x32x8bf161k:   {Name: "v_mfma_f32_32x32x8bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 102, 96, 0, 0, 0}},
	VMfmaF3216x16x16f16:     {Name: "v_mfma_f32_16x16x16f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 77, 77, 0, 0, 0}},
	VMfmaF3216x16x16bf161k:  {Name: "v_mfma_f32_16x16x16bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 103, 97, 0, 0, 0}},
	VMfmaI3232x32x4i8:       {Name: "v_mfma_i32_32x32x4i8", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 80, 80, 0, 0, 0}},
	VMfmaI3216x16x4i8:       {Name: "v_mfma_i32_16x16x4i8", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 81, 81, 0, 0, 0}},
	VMfmaI324x4x4i8:         {Name: "v_mfma_i32_4x4x4i8", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2, opcodes: [NumFamilies]uint16{0, 0, 82, 82, 0, 0, 0}},
	VMfmaF6416x16x4f64:      {Name: "v_mfma_f64_16x16x4f64", Format: VOP3P, on: 0xc, Defs: []Slot{{B256, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B256, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Rate: DoubleRate, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 110, 110, 0, 0, 0}},
	VMfmaF644x4x4f64:        {Name: "v_mfma_f64_4x4x4f64", Format: VOP3P, on: 0xc, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Rate: DoubleRate, Payload: mir.PayloadKind(Broadcasts), passes: 4, opcodes: [NumFamilies]uint16{0, 0, 111, 111, 0, 0, 0}},
	VMfmaF3232x32x2bf16:     {Name: "v_mfma_f32_32x32x2bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 104, 0, 0, 0, 0}},
	VMfmaF3216x16x2bf16:     {Name: "v_mfma_f32_16x16x2bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 105, 0, 0, 0, 0}},
	VMfmaF324x4x2bf16:       {Name: "v_mfma_f32_4x4x2bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2, opcodes: [NumFamilies]uint16{0, 0, 107, 0, 0, 0, 0}},
	VMfmaF3232x32x4bf16:     {Name: "v_mfma_f32_32x32x4bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 108, 0, 0, 0, 0}},
	VMfmaI3232x32x8i8:       {Name: "v_mfma_i32_32x32x8i8", Format: VOP3P, on: 0x4, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16, opcodes: [NumFamilies]uint16{0, 0, 84, 0, 0, 0, 0}},
	VMfmaF3216x16x8bf16:     {Name: "v_mfma_f32_16x16x8bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 109, 0, 0, 0, 0}},
	VMfmaI3216x16x16i8:      {Name: "v_mfma_i32_16x16x16i8", Format: VOP3P, on: 0x4, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 85, 0, 0, 0, 0}},
	VMfmaI3232x32x16I8:      {Name: "v_mfma_i32_32x32x16_i8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, opcodes: [NumFamilies]uint16{0, 0, 0, 86, 0, 0, 0}},
	VMfmaI3216x16x32I8:      {Name: "v_mfma_i32_16x16x32_i8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, opcodes: [NumFamilies]uint16{0, 0, 0, 87, 0, 0, 0}},
	VMfmaF3232x32x4Xf32:     {Name: "v_mfma_f32_32x32x4_xf32", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 63, 0, 0, 0}},
	VMfmaF3216x16x8Xf32:     {Name: "v_mfma_f32_16x16x8_xf32", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 62, 0, 0, 0}},
	VMfmaF3232x32x16Fp8Fp8:  {Name: "v_mfma_f32_32x32x16_fp8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 119, 0, 0, 0}},
	VMfmaF3232x32x16Fp8Bf8:  {Name: "v_mfma_f32_32x32x16_fp8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 118, 0, 0, 0}},
	VMfmaF3232x32x16Bf8Fp8:  {Name: "v_mfma_f32_32x32x16_bf8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 117, 0, 0, 0}},
	VMfmaF3232x32x16Bf8Bf8:  {Name: "v_mfma_f32_32x32x16_bf8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 116, 0, 0, 0}},
	VMfmaF3216x16x32Fp8Fp8:  {Name: "v_mfma_f32_16x16x32_fp8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 115, 0, 0, 0}},
	VMfmaF3216x16x32Fp8Bf8:  {Name: "v_mfma_f32_16x16x32_fp8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 114, 0, 0, 0}},
	VMfmaF3216x16x32Bf8Fp8:  {Name: "v_mfma_f32_16x16x32_bf8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 113, 0, 0, 0}},
	VMfmaF3216x16x32Bf8Bf8:  {Name: "v_mfma_f32_16x16x32_bf8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8, opcodes: [NumFamilies]uint16{0, 0, 0, 112, 0, 0, 0}},
	DsReadU8:                {Name: "ds_read_u8", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u8"}}, opcodes: [NumFamilies]uint16{58, 58, 58, 58, 58, 58, 58}},
	DsReadI8:                {Name: "ds_read_i8", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i8"}}, opcodes: [NumFamilies]uint16{57, 57, 57, 57, 57, 57, 57}},
	DsReadU16:               {Name: "ds_read_u16", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u16"}}, opcodes: [NumFamilies]uint16{60, 60, 60, 60, 60, 60, 60}},
	DsReadI16:               {Name: "ds_read_i16", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i16"}}, opcodes: [NumFamilies]uint16{59, 59, 59, 59, 59, 59, 59}},
	DsReadB32:               {Name: "ds_read_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b32"}}, opcodes: [NumFamilies]uint16{54, 54, 54, 54, 54, 54, 54}},
	DsReadB64:               {Name: "ds_read_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b64"}}, opcodes: [NumFamilies]uint16{118, 118, 118, 118, 118, 118, 118}},
	DsReadB96:               {Name: "ds_read_b96", Format: DS, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b96"}}, opcodes: [NumFamilies]uint16{254, 254, 254, 254, 254, 254, 254}},
	DsReadB128:              {Name: "ds_read_b128", Format: DS, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b128"}}, opcodes: [NumFamilies]uint16{255, 255, 255, 255, 255, 255, 255}},
	DsReadU8D16:             {Name: "ds_read_u8_d16", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u8_d16"}}, opcodes: [NumFamilies]uint16{0, 86, 86, 86, 162, 162, 162}},
	DsReadU8D16Hi:           {Name: "ds_read_u8_d16_hi", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u8_d16_hi"}}, opcodes: [NumFamilies]uint16{0, 87, 87, 87, 163, 163, 163}},
	DsReadI8D16:             {Name: "ds_read_i8_d16", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i8_d16"}}, opcodes: [NumFamilies]uint16{0, 88, 88, 88, 164, 164, 164}},
	DsReadI8D16Hi:           {Name: "ds_read_i8_d16_hi", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i8_d16_hi"}}, opcodes: [NumFamilies]uint16{0, 89, 89, 89, 165, 165, 165}},
	DsReadU16D16:            {Name: "ds_read_u16_d16", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u16_d16"}}, opcodes: [NumFamilies]uint16{0, 90, 90, 90, 166, 166, 166}},
	DsReadU16D16Hi:          {Name: "ds_read_u16_d16_hi", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u16_d16_hi"}}, opcodes: [NumFamilies]uint16{0, 91, 91, 91, 167, 167, 167}},
	DsRead2B32:              {Name: "ds_read2_b32", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_b32"}}, opcodes: [NumFamilies]uint16{55, 55, 55, 55, 55, 55, 55}},
	DsRead2st64B32:          {Name: "ds_read2st64_b32", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_stride64_b32"}}, opcodes: [NumFamilies]uint16{56, 56, 56, 56, 56, 56, 56}},
	DsRead2B64:              {Name: "ds_read2_b64", Format: DS, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_b64"}}, opcodes: [NumFamilies]uint16{119, 119, 119, 119, 119, 119, 119}},
	DsRead2st64B64:          {Name: "ds_read2st64_b64", Format: DS, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_stride64_b64"}}, opcodes: [NumFamilies]uint16{120, 120, 120, 120, 120, 120, 120}},
	DsWriteB8:               {Name: "ds_write_b8", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b8"}}, opcodes: [NumFamilies]uint16{30, 30, 30, 30, 30, 30, 30}},
	DsWriteB16:              {Name: "ds_write_b16", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b16"}}, opcodes: [NumFamilies]uint16{31, 31, 31, 31, 31, 31, 31}},
	DsWriteB32:              {Name: "ds_write_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b32"}}, opcodes: [NumFamilies]uint16{13, 13, 13, 13, 13, 13, 13}},
	DsWriteB8D16Hi:          {Name: "ds_write_b8_d16_hi", Format: DS, on: 0x7e, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b8_d16_hi"}}, opcodes: [NumFamilies]uint16{0, 84, 84, 84, 160, 160, 160}},
	DsWriteB16D16Hi:         {Name: "ds_write_b16_d16_hi", Format: DS, on: 0x7e, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b16_d16_hi"}}, opcodes: [NumFamilies]uint16{0, 85, 85, 85, 161, 161, 161}},
	DsWriteB64:              {Name: "ds_write_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b64"}}, opcodes: [NumFamilies]uint16{77, 77, 77, 77, 77, 77, 77}},
	DsWriteB96:              {Name: "ds_write_b96", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B96, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b96"}}, opcodes: [NumFamilies]uint16{222, 222, 222, 222, 222, 222, 222}},
	DsWriteB128:             {Name: "ds_write_b128", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B128, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b128"}}, opcodes: [NumFamilies]uint16{223, 223, 223, 223, 223, 223, 223}},
	DsWrite2B32:             {Name: "ds_write2_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_b32"}}, opcodes: [NumFamilies]uint16{14, 14, 14, 14, 14, 14, 14}},
	DsWrite2st64B32:         {Name: "ds_write2st64_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_stride64_b32"}}, opcodes: [NumFamilies]uint16{15, 15, 15, 15, 15, 15, 15}},
	DsWrite2B64:             {Name: "ds_write2_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_b64"}}, opcodes: [NumFamilies]uint16{78, 78, 78, 78, 78, 78, 78}},
	DsWrite2st64B64:         {Name: "ds_write2st64_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_stride64_b64"}}, opcodes: [NumFamilies]uint16{79, 79, 79, 79, 79, 79, 79}},
	DsAddU32:                {Name: "ds_add_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 0}},
	DsSubU32:                {Name: "ds_sub_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{1, 1, 1, 1, 1, 1, 1}},
	DsRsubU32:               {Name: "ds_rsub_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{2, 2, 2, 2, 2, 2, 2}},
	DsIncU32:                {Name: "ds_inc_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{3, 3, 3, 3, 3, 3, 3}},
	DsDecU32:                {Name: "ds_dec_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{4, 4, 4, 4, 4, 4, 4}},
	DsMinU32:                {Name: "ds_min_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{7, 7, 7, 7, 7, 7, 7}},
	DsMaxU32:                {Name: "ds_max_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{8, 8, 8, 8, 8, 8, 8}},
	DsAddU64:                {Name: "ds_add_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{64, 64, 64, 64, 64, 64, 64}},
	DsSubU64:                {Name: "ds_sub_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{65, 65, 65, 65, 65, 65, 65}},
	DsRsubU64:               {Name: "ds_rsub_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{66, 66, 66, 66, 66, 66, 66}},
	DsIncU64:                {Name: "ds_inc_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{67, 67, 67, 67, 67, 67, 67}},
	DsDecU64:                {Name: "ds_dec_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{68, 68, 68, 68, 68, 68, 68}},
	DsMinU64:                {Name: "ds_min_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{71, 71, 71, 71, 71, 71, 71}},
	DsMaxU64:                {Name: "ds_max_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{72, 72, 72, 72, 72, 72, 72}},
	DsAddRtnU32:             {Name: "ds_add_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{32, 32, 32, 32, 32, 32, 32}},
	DsSubRtnU32:             {Name: "ds_sub_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{33, 33, 33, 33, 33, 33, 33}},
	DsRsubRtnU32:            {Name: "ds_rsub_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{34, 34, 34, 34, 34, 34, 34}},
	DsIncRtnU32:             {Name: "ds_inc_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{35, 35, 35, 35, 35, 35, 35}},
	DsDecRtnU32:             {Name: "ds_dec_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{36, 36, 36, 36, 36, 36, 36}},
	DsMinRtnU32:             {Name: "ds_min_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{39, 39, 39, 39, 39, 39, 39}},
	DsMaxRtnU32:             {Name: "ds_max_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{40, 40, 40, 40, 40, 40, 40}},
	DsAddRtnU64:             {Name: "ds_add_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{96, 96, 96, 96, 96, 96, 96}},
	DsSubRtnU64:             {Name: "ds_sub_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{97, 97, 97, 97, 97, 97, 97}},
	DsRsubRtnU64:            {Name: "ds_rsub_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{98, 98, 98, 98, 98, 98, 98}},
	DsIncRtnU64:             {Name: "ds_inc_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{99, 99, 99, 99, 99, 99, 99}},
	DsDecRtnU64:             {Name: "ds_dec_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{100, 100, 100, 100, 100, 100, 100}},
	DsMinRtnU64:             {Name: "ds_min_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{103, 103, 103, 103, 103, 103, 103}},
	DsMaxRtnU64:             {Name: "ds_max_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{104, 104, 104, 104, 104, 104, 104}},
	DsMinI32:                {Name: "ds_min_i32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_i32"}}, opcodes: [NumFamilies]uint16{5, 5, 5, 5, 5, 5, 5}},
	DsMinF32:                {Name: "ds_min_f32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_f32"}}, opcodes: [NumFamilies]uint16{18, 18, 18, 18, 18, 18, 18}},
	DsMaxI32:                {Name: "ds_max_i32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_i32"}}, opcodes: [NumFamilies]uint16{6, 6, 6, 6, 6, 6, 6}},
	DsMaxF32:                {Name: "ds_max_f32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_f32"}}, opcodes: [NumFamilies]uint16{19, 19, 19, 19, 19, 19, 19}},
	DsMinI64:                {Name: "ds_min_i64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_i64"}}, opcodes: [NumFamilies]uint16{69, 69, 69, 69, 69, 69, 69}},
	DsMinF64:                {Name: "ds_min_f64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_f64"}}, opcodes: [NumFamilies]uint16{82, 82, 82, 82, 82, 82, 82}},
	DsMaxI64:                {Name: "ds_max_i64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_i64"}}, opcodes: [NumFamilies]uint16{70, 70, 70, 70, 70, 70, 70}},
	DsMaxF64:                {Name: "ds_max_f64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_f64"}}, opcodes: [NumFamilies]uint16{83, 83, 83, 83, 83, 83, 83}},
	DsMinRtnI32:             {Name: "ds_min_rtn_i32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_rtn_i32"}}, opcodes: [NumFamilies]uint16{37, 37, 37, 37, 37, 37, 37}},
	DsMinRtnF32:             {Name: "ds_min_rtn_f32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_rtn_f32"}}, opcodes: [NumFamilies]uint16{50, 50, 50, 50, 50, 50, 50}},
	DsMaxRtnI32:             {Name: "ds_max_rtn_i32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_rtn_i32"}}, opcodes: [NumFamilies]uint16{38, 38, 38, 38, 38, 38, 38}},
	DsMaxRtnF32:             {Name: "ds_max_rtn_f32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_rtn_f32"}}, opcodes: [NumFamilies]uint16{51, 51, 51, 51, 51, 51, 51}},
	DsMinRtnI64:             {Name: "ds_min_rtn_i64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_rtn_i64"}}, opcodes: [NumFamilies]uint16{101, 101, 101, 101, 101, 101, 101}},
	DsMinRtnF64:             {Name: "ds_min_rtn_f64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_rtn_f64"}}, opcodes: [NumFamilies]uint16{114, 114, 114, 114, 114, 114, 114}},
	DsMaxRtnI64:             {Name: "ds_max_rtn_i64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_rtn_i64"}}, opcodes: [NumFamilies]uint16{102, 102, 102, 102, 102, 102, 102}},
	DsMaxRtnF64:             {Name: "ds_max_rtn_f64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_rtn_f64"}}, opcodes: [NumFamilies]uint16{115, 115, 115, 115, 115, 115, 115}},
	DsAndB32:                {Name: "ds_and_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{9, 9, 9, 9, 9, 9, 9}},
	DsOrB32:                 {Name: "ds_or_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{10, 10, 10, 10, 10, 10, 10}},
	DsXorB32:                {Name: "ds_xor_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{11, 11, 11, 11, 11, 11, 11}},
	DsAndB64:                {Name: "ds_and_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{73, 73, 73, 73, 73, 73, 73}},
	DsOrB64:                 {Name: "ds_or_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{74, 74, 74, 74, 74, 74, 74}},
	DsXorB64:                {Name: "ds_xor_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{75, 75, 75, 75, 75, 75, 75}},
	DsAndRtnB32:             {Name: "ds_and_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{41, 41, 41, 41, 41, 41, 41}},
	DsOrRtnB32:              {Name: "ds_or_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{42, 42, 42, 42, 42, 42, 42}},
	DsXorRtnB32:             {Name: "ds_xor_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{43, 43, 43, 43, 43, 43, 43}},
	DsWrxchgRtnB32:          {Name: "ds_wrxchg_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_storexchg_rtn_b32"}}, opcodes: [NumFamilies]uint16{45, 45, 45, 45, 45, 45, 45}},
	DsAndRtnB64:             {Name: "ds_and_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{105, 105, 105, 105, 105, 105, 105}},
	DsOrRtnB64:              {Name: "ds_or_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{106, 106, 106, 106, 106, 106, 106}},
	DsXorRtnB64:             {Name: "ds_xor_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{107, 107, 107, 107, 107, 107, 107}},
	DsWrxchgRtnB64:          {Name: "ds_wrxchg_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_storexchg_rtn_b64"}}, opcodes: [NumFamilies]uint16{109, 109, 109, 109, 109, 109, 109}},
	DsAddF32:                {Name: "ds_add_f32", Format: DS, on: 0x7e, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 21, 21, 21, 21, 21, 21}},
	DsAddRtnF32:             {Name: "ds_add_rtn_f32", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 53, 53, 53, 85, 121, 121}},
	DsAddF64:                {Name: "ds_add_f64", Format: DS, on: 0xc, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 92, 92, 0, 0, 0}},
	DsAddRtnF64:             {Name: "ds_add_rtn_f64", Format: DS, on: 0xc, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 124, 124, 0, 0, 0}},
	DsPkAddF16:              {Name: "ds_pk_add_f16", Format: DS, on: 0x48, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 23, 0, 0, 154}},
	DsPkAddBf16:             {Name: "ds_pk_add_bf16", Format: DS, on: 0x48, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 24, 0, 0, 155}},
	DsPkAddRtnF16:           {Name: "ds_pk_add_rtn_f16", Format: DS, on: 0x48, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 183, 0, 0, 170}},
	DsPkAddRtnBf16:          {Name: "ds_pk_add_rtn_bf16", Format: DS, on: 0x48, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 184, 0, 0, 171}},
	DsCmpstB32:              {Name: "ds_cmpst_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_b32"}}, opcodes: [NumFamilies]uint16{16, 16, 16, 16, 16, 16, 16}},
	DsCmpstB64:              {Name: "ds_cmpst_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_b64"}}, opcodes: [NumFamilies]uint16{80, 80, 80, 80, 80, 80, 80}},
	DsCmpstRtnB32:           {Name: "ds_cmpst_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_rtn_b32"}}, opcodes: [NumFamilies]uint16{48, 48, 48, 48, 48, 48, 48}},
	DsCmpstRtnB64:           {Name: "ds_cmpst_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_rtn_b64"}}, opcodes: [NumFamilies]uint16{112, 112, 112, 112, 112, 112, 112}},
	DsSwizzleB32:            {Name: "ds_swizzle_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: CrossesLanes, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{53, 61, 61, 61, 53, 53, 53}},
	DsPermuteB32:            {Name: "ds_permute_b32", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 62, 62, 62, 178, 178, 178}},
	DsBpermuteB32:           {Name: "ds_bpermute_b32", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 63, 63, 63, 179, 179, 179}},
	FlatLoadUbyte:           {Name: "flat_load_ubyte", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_u8"}}, opcodes: [NumFamilies]uint16{8, 16, 16, 16, 8, 16, 16}},
	FlatLoadSbyte:           {Name: "flat_load_sbyte", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_i8"}}, opcodes: [NumFamilies]uint16{9, 17, 17, 17, 9, 17, 17}},
	FlatLoadUshort:          {Name: "flat_load_ushort", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_u16"}}, opcodes: [NumFamilies]uint16{10, 18, 18, 18, 10, 18, 18}},
	FlatLoadSshort:          {Name: "flat_load_sshort", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_i16"}}, opcodes: [NumFamilies]uint16{11, 19, 19, 19, 11, 19, 19}},
	FlatLoadDword:           {Name: "flat_load_dword", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b32"}}, opcodes: [NumFamilies]uint16{12, 20, 20, 20, 12, 20, 20}},
	GlobalLoadUbyte:         {Name: "global_load_ubyte", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_u8"}}, opcodes: [NumFamilies]uint16{0, 16, 16, 16, 8, 16, 16}},
	GlobalLoadSbyte:         {Name: "global_load_sbyte", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_i8"}}, opcodes: [NumFamilies]uint16{0, 17, 17, 17, 9, 17, 17}},
	GlobalLoadUshort:        {Name: "global_load_ushort", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_u16"}}, opcodes: [NumFamilies]uint16{0, 18, 18, 18, 10, 18, 18}},
	GlobalLoadSshort:        {Name: "global_load_sshort", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_i16"}}, opcodes: [NumFamilies]uint16{0, 19, 19, 19, 11, 19, 19}},
	GlobalLoadDword:         {Name: "global_load_dword", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b32"}}, opcodes: [NumFamilies]uint16{0, 20, 20, 20, 12, 20, 20}},
	ScratchLoadUbyte:        {Name: "scratch_load_ubyte", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_u8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 16, 0, 16, 16}},
	ScratchLoadSbyte:        {Name: "scratch_load_sbyte", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_i8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 17, 0, 17, 17}},
	ScratchLoadUshort:       {Name: "scratch_load_ushort", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_u16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 18, 0, 18, 18}},
	ScratchLoadSshort:       {Name: "scratch_load_sshort", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_i16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 19, 0, 19, 19}},
	ScratchLoadDword:        {Name: "scratch_load_dword", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 20, 0, 20, 20}},
	BufferLoadUbyte:         {Name: "buffer_load_ubyte", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_u8"}}, opcodes: [NumFamilies]uint16{8, 16, 16, 16, 8, 16, 16}},
	BufferLoadSbyte:         {Name: "buffer_load_sbyte", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_i8"}}, opcodes: [NumFamilies]uint16{9, 17, 17, 17, 9, 17, 17}},
	BufferLoadUshort:        {Name: "buffer_load_ushort", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_u16"}}, opcodes: [NumFamilies]uint16{10, 18, 18, 18, 10, 18, 18}},
	BufferLoadSshort:        {Name: "buffer_load_sshort", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_i16"}}, opcodes: [NumFamilies]uint16{11, 19, 19, 19, 11, 19, 19}},
	BufferLoadDword:         {Name: "buffer_load_dword", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b32"}}, opcodes: [NumFamilies]uint16{12, 20, 20, 20, 12, 20, 20}},
	FlatLoadDwordx2:         {Name: "flat_load_dwordx2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b64"}}, opcodes: [NumFamilies]uint16{13, 21, 21, 21, 13, 21, 21}},
	GlobalLoadDwordx2:       {Name: "global_load_dwordx2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b64"}}, opcodes: [NumFamilies]uint16{0, 21, 21, 21, 13, 21, 21}},
	ScratchLoadDwordx2:      {Name: "scratch_load_dwordx2", Format: Scratch, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b64"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 21, 0, 21, 21}},
	BufferLoadDwordx2:       {Name: "buffer_load_dwordx2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b64"}}, opcodes: [NumFamilies]uint16{13, 21, 21, 21, 13, 21, 21}},
	FlatLoadDwordx3:         {Name: "flat_load_dwordx3", Format: Flat, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b96"}}, opcodes: [NumFamilies]uint16{15, 22, 22, 22, 15, 22, 22}},
	GlobalLoadDwordx3:       {Name: "global_load_dwordx3", Format: Global, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b96"}}, opcodes: [NumFamilies]uint16{0, 22, 22, 22, 15, 22, 22}},
	ScratchLoadDwordx3:      {Name: "scratch_load_dwordx3", Format: Scratch, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b96"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 22, 0, 22, 22}},
	BufferLoadDwordx3:       {Name: "buffer_load_dwordx3", Format: Buffer, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b96"}}, opcodes: [NumFamilies]uint16{15, 22, 22, 22, 15, 22, 22}},
	FlatLoadDwordx4:         {Name: "flat_load_dwordx4", Format: Flat, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b128"}}, opcodes: [NumFamilies]uint16{14, 23, 23, 23, 14, 23, 23}},
	GlobalLoadDwordx4:       {Name: "global_load_dwordx4", Format: Global, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b128"}}, opcodes: [NumFamilies]uint16{0, 23, 23, 23, 14, 23, 23}},
	ScratchLoadDwordx4:      {Name: "scratch_load_dwordx4", Format: Scratch, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b128"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 23, 0, 23, 23}},
	BufferLoadDwordx4:       {Name: "buffer_load_dwordx4", Format: Buffer, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b128"}}, opcodes: [NumFamilies]uint16{14, 23, 23, 23, 14, 23, 23}},
	FlatLoadUbyteD16:        {Name: "flat_load_ubyte_d16", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_u8"}}, opcodes: [NumFamilies]uint16{0, 32, 32, 32, 32, 30, 30}},
	FlatLoadSbyteD16:        {Name: "flat_load_sbyte_d16", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_i8"}}, opcodes: [NumFamilies]uint16{0, 34, 34, 34, 34, 31, 31}},
	FlatLoadShortD16:        {Name: "flat_load_short_d16", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_b16"}}, opcodes: [NumFamilies]uint16{0, 36, 36, 36, 36, 32, 32}},
	GlobalLoadUbyteD16:      {Name: "global_load_ubyte_d16", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_u8"}}, opcodes: [NumFamilies]uint16{0, 32, 32, 32, 32, 30, 30}},
	GlobalLoadSbyteD16:      {Name: "global_load_sbyte_d16", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_i8"}}, opcodes: [NumFamilies]uint16{0, 34, 34, 34, 34, 31, 31}},
	GlobalLoadShortD16:      {Name: "global_load_short_d16", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_b16"}}, opcodes: [NumFamilies]uint16{0, 36, 36, 36, 36, 32, 32}},
	ScratchLoadUbyteD16:     {Name: "scratch_load_ubyte_d16", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_u8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 32, 0, 30, 30}},
	ScratchLoadSbyteD16:     {Name: "scratch_load_sbyte_d16", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_i8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 34, 0, 31, 31}},
	ScratchLoadShortD16:     {Name: "scratch_load_short_d16", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_b16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 36, 0, 32, 32}},
	BufferLoadUbyteD16:      {Name: "buffer_load_ubyte_d16", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_u8"}}, opcodes: [NumFamilies]uint16{0, 32, 32, 32, 32, 30, 30}},
	BufferLoadSbyteD16:      {Name: "buffer_load_sbyte_d16", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_i8"}}, opcodes: [NumFamilies]uint16{0, 34, 34, 34, 34, 31, 31}},
	BufferLoadShortD16:      {Name: "buffer_load_short_d16", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_b16"}}, opcodes: [NumFamilies]uint16{0, 36, 36, 36, 36, 32, 32}},
	FlatLoadUbyteD16Hi:      {Name: "flat_load_ubyte_d16_hi", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_hi_u8"}}, opcodes: [NumFamilies]uint16{0, 33, 33, 33, 33, 33, 33}},
	FlatLoadSbyteD16Hi:      {Name: "flat_load_sbyte_d16_hi", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_hi_i8"}}, opcodes: [NumFamilies]uint16{0, 35, 35, 35, 35, 34, 34}},
	FlatLoadShortD16Hi:      {Name: "flat_load_short_d16_hi", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 37, 37, 37, 37, 35, 35}},
	GlobalLoadUbyteD16Hi:    {Name: "global_load_ubyte_d16_hi", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_hi_u8"}}, opcodes: [NumFamilies]uint16{0, 33, 33, 33, 33, 33, 33}},
	GlobalLoadSbyteD16Hi:    {Name: "global_load_sbyte_d16_hi", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_hi_i8"}}, opcodes: [NumFamilies]uint16{0, 35, 35, 35, 35, 34, 34}},
	GlobalLoadShortD16Hi:    {Name: "global_load_short_d16_hi", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 37, 37, 37, 37, 35, 35}},
	ScratchLoadUbyteD16Hi:   {Name: "scratch_load_ubyte_d16_hi", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_hi_u8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 33, 0, 33, 33}},
	ScratchLoadSbyteD16Hi:   {Name: "scratch_load_sbyte_d16_hi", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_hi_i8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 35, 0, 34, 34}},
	ScratchLoadShortD16Hi:   {Name: "scratch_load_short_d16_hi", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 37, 0, 35, 35}},
	BufferLoadUbyteD16Hi:    {Name: "buffer_load_ubyte_d16_hi", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_hi_u8"}}, opcodes: [NumFamilies]uint16{0, 33, 33, 33, 33, 33, 33}},
	BufferLoadSbyteD16Hi:    {Name: "buffer_load_sbyte_d16_hi", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_hi_i8"}}, opcodes: [NumFamilies]uint16{0, 35, 35, 35, 35, 34, 34}},
	BufferLoadShortD16Hi:    {Name: "buffer_load_short_d16_hi", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 37, 37, 37, 37, 35, 35}},
	FlatStoreByte:           {Name: "flat_store_byte", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b8"}}, opcodes: [NumFamilies]uint16{24, 24, 24, 24, 24, 24, 24}},
	FlatStoreShort:          {Name: "flat_store_short", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b16"}}, opcodes: [NumFamilies]uint16{26, 26, 26, 26, 26, 25, 25}},
	FlatStoreDword:          {Name: "flat_store_dword", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b32"}}, opcodes: [NumFamilies]uint16{28, 28, 28, 28, 28, 26, 26}},
	GlobalStoreByte:         {Name: "global_store_byte", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b8"}}, opcodes: [NumFamilies]uint16{0, 24, 24, 24, 24, 24, 24}},
	GlobalStoreShort:        {Name: "global_store_short", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b16"}}, opcodes: [NumFamilies]uint16{0, 26, 26, 26, 26, 25, 25}},
	GlobalStoreDword:        {Name: "global_store_dword", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b32"}}, opcodes: [NumFamilies]uint16{0, 28, 28, 28, 28, 26, 26}},
	ScratchStoreByte:        {Name: "scratch_store_byte", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 24, 0, 24, 24}},
	ScratchStoreShort:       {Name: "scratch_store_short", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 26, 0, 25, 25}},
	ScratchStoreDword:       {Name: "scratch_store_dword", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 28, 0, 26, 26}},
	BufferStoreByte:         {Name: "buffer_store_byte", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b8"}}, opcodes: [NumFamilies]uint16{24, 24, 24, 24, 24, 24, 24}},
	BufferStoreShort:        {Name: "buffer_store_short", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b16"}}, opcodes: [NumFamilies]uint16{26, 26, 26, 26, 26, 25, 25}},
	BufferStoreDword:        {Name: "buffer_store_dword", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b32"}}, opcodes: [NumFamilies]uint16{28, 28, 28, 28, 28, 26, 26}},
	FlatStoreByteD16Hi:      {Name: "flat_store_byte_d16_hi", Format: Flat, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_d16_hi_b8"}}, opcodes: [NumFamilies]uint16{0, 25, 25, 25, 25, 36, 36}},
	FlatStoreShortD16Hi:     {Name: "flat_store_short_d16_hi", Format: Flat, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 27, 27, 27, 27, 37, 37}},
	GlobalStoreByteD16Hi:    {Name: "global_store_byte_d16_hi", Format: Global, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_d16_hi_b8"}}, opcodes: [NumFamilies]uint16{0, 25, 25, 25, 25, 36, 36}},
	GlobalStoreShortD16Hi:   {Name: "global_store_short_d16_hi", Format: Global, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 27, 27, 27, 27, 37, 37}},
	ScratchStoreByteD16Hi:   {Name: "scratch_store_byte_d16_hi", Format: Scratch, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_d16_hi_b8"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 25, 0, 36, 36}},
	ScratchStoreShortD16Hi:  {Name: "scratch_store_short_d16_hi", Format: Scratch, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 27, 0, 37, 37}},
	BufferStoreByteD16Hi:    {Name: "buffer_store_byte_d16_hi", Format: Buffer, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_d16_hi_b8"}}, opcodes: [NumFamilies]uint16{0, 25, 25, 25, 25, 36, 36}},
	BufferStoreShortD16Hi:   {Name: "buffer_store_short_d16_hi", Format: Buffer, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_d16_hi_b16"}}, opcodes: [NumFamilies]uint16{0, 27, 27, 27, 27, 37, 37}},
	FlatStoreDwordx2:        {Name: "flat_store_dwordx2", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b64"}}, opcodes: [NumFamilies]uint16{29, 29, 29, 29, 29, 27, 27}},
	GlobalStoreDwordx2:      {Name: "global_store_dwordx2", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b64"}}, opcodes: [NumFamilies]uint16{0, 29, 29, 29, 29, 27, 27}},
	ScratchStoreDwordx2:     {Name: "scratch_store_dwordx2", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b64"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 29, 0, 27, 27}},
	BufferStoreDwordx2:      {Name: "buffer_store_dwordx2", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b64"}}, opcodes: [NumFamilies]uint16{29, 29, 29, 29, 29, 27, 27}},
	FlatStoreDwordx3:        {Name: "flat_store_dwordx3", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B96, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b96"}}, opcodes: [NumFamilies]uint16{31, 30, 30, 30, 31, 28, 28}},
	GlobalStoreDwordx3:      {Name: "global_store_dwordx3", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B96, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b96"}}, opcodes: [NumFamilies]uint16{0, 30, 30, 30, 31, 28, 28}},
	ScratchStoreDwordx3:     {Name: "scratch_store_dwordx3", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B96, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b96"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 30, 0, 28, 28}},
	BufferStoreDwordx3:      {Name: "buffer_store_dwordx3", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B96, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b96"}}, opcodes: [NumFamilies]uint16{31, 30, 30, 30, 31, 28, 28}},
	FlatStoreDwordx4:        {Name: "flat_store_dwordx4", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b128"}}, opcodes: [NumFamilies]uint16{30, 31, 31, 31, 30, 29, 29}},
	GlobalStoreDwordx4:      {Name: "global_store_dwordx4", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b128"}}, opcodes: [NumFamilies]uint16{0, 31, 31, 31, 30, 29, 29}},
	ScratchStoreDwordx4:     {Name: "scratch_store_dwordx4", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B128, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b128"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 31, 0, 29, 29}},
	BufferStoreDwordx4:      {Name: "buffer_store_dwordx4", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B128, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b128"}}, opcodes: [NumFamilies]uint16{30, 31, 31, 31, 30, 29, 29}},
	FlatAtomicSwap:          {Name: "flat_atomic_swap", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_swap_b32"}}, opcodes: [NumFamilies]uint16{48, 64, 64, 64, 48, 51, 51}},
	FlatAtomicAdd:           {Name: "flat_atomic_add", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_add_u32"}}, opcodes: [NumFamilies]uint16{50, 66, 66, 66, 50, 53, 53}},
	FlatAtomicSub:           {Name: "flat_atomic_sub", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_sub_u32"}}, opcodes: [NumFamilies]uint16{51, 67, 67, 67, 51, 54, 54}},
	FlatAtomicInc:           {Name: "flat_atomic_inc", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_inc_u32"}}, opcodes: [NumFamilies]uint16{60, 75, 75, 75, 60, 63, 63}},
	FlatAtomicDec:           {Name: "flat_atomic_dec", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_dec_u32"}}, opcodes: [NumFamilies]uint16{61, 76, 76, 76, 61, 64, 64}},
	GlobalAtomicSwap:        {Name: "global_atomic_swap", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_swap_b32"}}, opcodes: [NumFamilies]uint16{0, 64, 64, 64, 48, 51, 51}},
	GlobalAtomicAdd:         {Name: "global_atomic_add", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_add_u32"}}, opcodes: [NumFamilies]uint16{0, 66, 66, 66, 50, 53, 53}},
	GlobalAtomicSub:         {Name: "global_atomic_sub", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_sub_u32"}}, opcodes: [NumFamilies]uint16{0, 67, 67, 67, 51, 54, 54}},
	GlobalAtomicInc:         {Name: "global_atomic_inc", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_inc_u32"}}, opcodes: [NumFamilies]uint16{0, 75, 75, 75, 60, 63, 63}},
	GlobalAtomicDec:         {Name: "global_atomic_dec", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_dec_u32"}}, opcodes: [NumFamilies]uint16{0, 76, 76, 76, 61, 64, 64}},
	BufferAtomicSwap:        {Name: "buffer_atomic_swap", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_swap_b32"}}, opcodes: [NumFamilies]uint16{48, 64, 64, 64, 48, 51, 51}},
	BufferAtomicAdd:         {Name: "buffer_atomic_add", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_add_u32"}}, opcodes: [NumFamilies]uint16{50, 66, 66, 66, 50, 53, 53}},
	BufferAtomicSub:         {Name: "buffer_atomic_sub", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_sub_u32"}}, opcodes: [NumFamilies]uint16{51, 67, 67, 67, 51, 54, 54}},
	BufferAtomicInc:         {Name: "buffer_atomic_inc", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_inc_u32"}}, opcodes: [NumFamilies]uint16{60, 75, 75, 75, 60, 63, 63}},
	BufferAtomicDec:         {Name: "buffer_atomic_dec", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_dec_u32"}}, opcodes: [NumFamilies]uint16{61, 76, 76, 76, 61, 64, 64}},
	FlatAtomicSmin:          {Name: "flat_atomic_smin", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_i32"}}, opcodes: [NumFamilies]uint16{53, 68, 68, 68, 53, 56, 56}},
	FlatAtomicUmin:          {Name: "flat_atomic_umin", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_u32"}}, opcodes: [NumFamilies]uint16{54, 69, 69, 69, 54, 57, 57}},
	FlatAtomicSmax:          {Name: "flat_atomic_smax", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_i32"}}, opcodes: [NumFamilies]uint16{55, 70, 70, 70, 55, 58, 58}},
	FlatAtomicUmax:          {Name: "flat_atomic_umax", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_u32"}}, opcodes: [NumFamilies]uint16{56, 71, 71, 71, 56, 59, 59}},
	GlobalAtomicSmin:        {Name: "global_atomic_smin", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_i32"}}, opcodes: [NumFamilies]uint16{0, 68, 68, 68, 53, 56, 56}},
	GlobalAtomicUmin:        {Name: "global_atomic_umin", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_u32"}}, opcodes: [NumFamilies]uint16{0, 69, 69, 69, 54, 57, 57}},
	GlobalAtomicSmax:        {Name: "global_atomic_smax", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_i32"}}, opcodes: [NumFamilies]uint16{0, 70, 70, 70, 55, 58, 58}},
	GlobalAtomicUmax:        {Name: "global_atomic_umax", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_u32"}}, opcodes: [NumFamilies]uint16{0, 71, 71, 71, 56, 59, 59}},
	BufferAtomicSmin:        {Name: "buffer_atomic_smin", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_i32"}}, opcodes: [NumFamilies]uint16{53, 68, 68, 68, 53, 56, 56}},
	BufferAtomicUmin:        {Name: "buffer_atomic_umin", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_u32"}}, opcodes: [NumFamilies]uint16{54, 69, 69, 69, 54, 57, 57}},
	BufferAtomicSmax:        {Name: "buffer_atomic_smax", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_i32"}}, opcodes: [NumFamilies]uint16{55, 70, 70, 70, 55, 58, 58}},
	BufferAtomicUmax:        {Name: "buffer_atomic_umax", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_u32"}}, opcodes: [NumFamilies]uint16{56, 71, 71, 71, 56, 59, 59}},
	FlatAtomicAnd:           {Name: "flat_atomic_and", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_and_b32"}}, opcodes: [NumFamilies]uint16{57, 72, 72, 72, 57, 60, 60}},
	FlatAtomicOr:            {Name: "flat_atomic_or", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_or_b32"}}, opcodes: [NumFamilies]uint16{58, 73, 73, 73, 58, 61, 61}},
	FlatAtomicXor:           {Name: "flat_atomic_xor", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_xor_b32"}}, opcodes: [NumFamilies]uint16{59, 74, 74, 74, 59, 62, 62}},
	GlobalAtomicAnd:         {Name: "global_atomic_and", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_and_b32"}}, opcodes: [NumFamilies]uint16{0, 72, 72, 72, 57, 60, 60}},
	GlobalAtomicOr:          {Name: "global_atomic_or", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_or_b32"}}, opcodes: [NumFamilies]uint16{0, 73, 73, 73, 58, 61, 61}},
	GlobalAtomicXor:         {Name: "global_atomic_xor", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_xor_b32"}}, opcodes: [NumFamilies]uint16{0, 74, 74, 74, 59, 62, 62}},
	BufferAtomicAnd:         {Name: "buffer_atomic_and", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_and_b32"}}, opcodes: [NumFamilies]uint16{57, 72, 72, 72, 57, 60, 60}},
	BufferAtomicOr:          {Name: "buffer_atomic_or", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_or_b32"}}, opcodes: [NumFamilies]uint16{58, 73, 73, 73, 58, 61, 61}},
	BufferAtomicXor:         {Name: "buffer_atomic_xor", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_xor_b32"}}, opcodes: [NumFamilies]uint16{59, 74, 74, 74, 59, 62, 62}},
	FlatAtomicSwapX2:        {Name: "flat_atomic_swap_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_swap_b64"}}, opcodes: [NumFamilies]uint16{80, 96, 96, 96, 80, 65, 65}},
	FlatAtomicAddX2:         {Name: "flat_atomic_add_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_add_u64"}}, opcodes: [NumFamilies]uint16{82, 98, 98, 98, 82, 67, 67}},
	FlatAtomicSubX2:         {Name: "flat_atomic_sub_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_sub_u64"}}, opcodes: [NumFamilies]uint16{83, 99, 99, 99, 83, 68, 68}},
	FlatAtomicIncX2:         {Name: "flat_atomic_inc_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_inc_u64"}}, opcodes: [NumFamilies]uint16{92, 107, 107, 107, 92, 76, 76}},
	FlatAtomicDecX2:         {Name: "flat_atomic_dec_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_dec_u64"}}, opcodes: [NumFamilies]uint16{93, 108, 108, 108, 93, 77, 77}},
	GlobalAtomicSwapX2:      {Name: "global_atomic_swap_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_swap_b64"}}, opcodes: [NumFamilies]uint16{0, 96, 96, 96, 80, 65, 65}},
	GlobalAtomicAddX2:       {Name: "global_atomic_add_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_add_u64"}}, opcodes: [NumFamilies]uint16{0, 98, 98, 98, 82, 67, 67}},
	GlobalAtomicSubX2:       {Name: "global_atomic_sub_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_sub_u64"}}, opcodes: [NumFamilies]uint16{0, 99, 99, 99, 83, 68, 68}},
	GlobalAtomicIncX2:       {Name: "global_atomic_inc_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_inc_u64"}}, opcodes: [NumFamilies]uint16{0, 107, 107, 107, 92, 76, 76}},
	GlobalAtomicDecX2:       {Name: "global_atomic_dec_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_dec_u64"}}, opcodes: [NumFamilies]uint16{0, 108, 108, 108, 93, 77, 77}},
	BufferAtomicSwapX2:      {Name: "buffer_atomic_swap_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_swap_b64"}}, opcodes: [NumFamilies]uint16{80, 96, 96, 96, 80, 65, 65}},
	BufferAtomicAddX2:       {Name: "buffer_atomic_add_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_add_u64"}}, opcodes: [NumFamilies]uint16{82, 98, 98, 98, 82, 67, 67}},
	BufferAtomicSubX2:       {Name: "buffer_atomic_sub_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_sub_u64"}}, opcodes: [NumFamilies]uint16{83, 99, 99, 99, 83, 68, 68}},
	BufferAtomicIncX2:       {Name: "buffer_atomic_inc_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_inc_u64"}}, opcodes: [NumFamilies]uint16{92, 107, 107, 107, 92, 76, 76}},
	BufferAtomicDecX2:       {Name: "buffer_atomic_dec_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_dec_u64"}}, opcodes: [NumFamilies]uint16{93, 108, 108, 108, 93, 77, 77}},
	FlatAtomicSminX2:        {Name: "flat_atomic_smin_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_i64"}}, opcodes: [NumFamilies]uint16{85, 100, 100, 100, 85, 69, 69}},
	FlatAtomicUminX2:        {Name: "flat_atomic_umin_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_u64"}}, opcodes: [NumFamilies]uint16{86, 101, 101, 101, 86, 70, 70}},
	FlatAtomicSmaxX2:        {Name: "flat_atomic_smax_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_i64"}}, opcodes: [NumFamilies]uint16{87, 102, 102, 102, 87, 71, 71}},
	FlatAtomicUmaxX2:        {Name: "flat_atomic_umax_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_u64"}}, opcodes: [NumFamilies]uint16{88, 103, 103, 103, 88, 72, 72}},
	GlobalAtomicSminX2:      {Name: "global_atomic_smin_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_i64"}}, opcodes: [NumFamilies]uint16{0, 100, 100, 100, 85, 69, 69}},
	GlobalAtomicUminX2:      {Name: "global_atomic_umin_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_u64"}}, opcodes: [NumFamilies]uint16{0, 101, 101, 101, 86, 70, 70}},
	GlobalAtomicSmaxX2:      {Name: "global_atomic_smax_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_i64"}}, opcodes: [NumFamilies]uint16{0, 102, 102, 102, 87, 71, 71}},
	GlobalAtomicUmaxX2:      {Name: "global_atomic_umax_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_u64"}}, opcodes: [NumFamilies]uint16{0, 103, 103, 103, 88, 72, 72}},
	BufferAtomicSminX2:      {Name: "buffer_atomic_smin_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_i64"}}, opcodes: [NumFamilies]uint16{85, 100, 100, 100, 85, 69, 69}},
	BufferAtomicUminX2:      {Name: "buffer_atomic_umin_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_u64"}}, opcodes: [NumFamilies]uint16{86, 101, 101, 101, 86, 70, 70}},
	BufferAtomicSmaxX2:      {Name: "buffer_atomic_smax_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_i64"}}, opcodes: [NumFamilies]uint16{87, 102, 102, 102, 87, 71, 71}},
	BufferAtomicUmaxX2:      {Name: "buffer_atomic_umax_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_u64"}}, opcodes: [NumFamilies]uint16{88, 103, 103, 103, 88, 72, 72}},
	FlatAtomicAndX2:         {Name: "flat_atomic_and_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_and_b64"}}, opcodes: [NumFamilies]uint16{89, 104, 104, 104, 89, 73, 73}},
	FlatAtomicOrX2:          {Name: "flat_atomic_or_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_or_b64"}}, opcodes: [NumFamilies]uint16{90, 105, 105, 105, 90, 74, 74}},
	FlatAtomicXorX2:         {Name: "flat_atomic_xor_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_xor_b64"}}, opcodes: [NumFamilies]uint16{91, 106, 106, 106, 91, 75, 75}},
	GlobalAtomicAndX2:       {Name: "global_atomic_and_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_and_b64"}}, opcodes: [NumFamilies]uint16{0, 104, 104, 104, 89, 73, 73}},
	GlobalAtomicOrX2:        {Name: "global_atomic_or_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_or_b64"}}, opcodes: [NumFamilies]uint16{0, 105, 105, 105, 90, 74, 74}},
	GlobalAtomicXorX2:       {Name: "global_atomic_xor_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_xor_b64"}}, opcodes: [NumFamilies]uint16{0, 106, 106, 106, 91, 75, 75}},
	BufferAtomicAndX2:       {Name: "buffer_atomic_and_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_and_b64"}}, opcodes: [NumFamilies]uint16{89, 104, 104, 104, 89, 73, 73}},
	BufferAtomicOrX2:        {Name: "buffer_atomic_or_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_or_b64"}}, opcodes: [NumFamilies]uint16{90, 105, 105, 105, 90, 74, 74}},
	BufferAtomicXorX2:       {Name: "buffer_atomic_xor_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_xor_b64"}}, opcodes: [NumFamilies]uint16{91, 106, 106, 106, 91, 75, 75}},
	FlatAtomicFmin:          {Name: "flat_atomic_fmin", Format: Flat, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "flat_atomic_min_num_f32"}, {0x60, false, "flat_atomic_min_f32"}}, opcodes: [NumFamilies]uint16{63, 0, 0, 0, 63, 81, 81}},
	FlatAtomicFmax:          {Name: "flat_atomic_fmax", Format: Flat, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "flat_atomic_max_num_f32"}, {0x60, false, "flat_atomic_max_f32"}}, opcodes: [NumFamilies]uint16{64, 0, 0, 0, 64, 82, 82}},
	GlobalAtomicFmin:        {Name: "global_atomic_fmin", Format: Global, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x40, false, "global_atomic_min_num_f32"}, {0x60, false, "global_atomic_min_f32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 63, 81, 81}},
	GlobalAtomicFmax:        {Name: "global_atomic_fmax", Format: Global, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x40, false, "global_atomic_max_num_f32"}, {0x60, false, "global_atomic_max_f32"}}, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 64, 82, 82}},
	BufferAtomicFmin:        {Name: "buffer_atomic_fmin", Format: Buffer, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "buffer_atomic_min_num_f32"}, {0x60, false, "buffer_atomic_min_f32"}}, opcodes: [NumFamilies]uint16{63, 0, 0, 0, 63, 81, 81}},
	BufferAtomicFmax:        {Name: "buffer_atomic_fmax", Format: Buffer, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "buffer_atomic_max_num_f32"}, {0x60, false, "buffer_atomic_max_f32"}}, opcodes: [NumFamilies]uint16{64, 0, 0, 0, 64, 82, 82}},
	FlatAtomicAddF64:        {Name: "flat_atomic_add_f64", Format: Flat, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 79, 79, 0, 0, 0}},
	FlatAtomicMinF64:        {Name: "flat_atomic_min_f64", Format: Flat, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 80, 80, 0, 0, 0}},
	FlatAtomicMaxF64:        {Name: "flat_atomic_max_f64", Format: Flat, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 81, 81, 0, 0, 0}},
	GlobalAtomicAddF64:      {Name: "global_atomic_add_f64", Format: Global, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 79, 79, 0, 0, 0}},
	GlobalAtomicMinF64:      {Name: "global_atomic_min_f64", Format: Global, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 80, 80, 0, 0, 0}},
	GlobalAtomicMaxF64:      {Name: "global_atomic_max_f64", Format: Global, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 81, 81, 0, 0, 0}},
	BufferAtomicAddF64:      {Name: "buffer_atomic_add_f64", Format: Buffer, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 79, 79, 0, 0, 0}},
	BufferAtomicMinF64:      {Name: "buffer_atomic_min_f64", Format: Buffer, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 80, 80, 0, 0, 0}},
	BufferAtomicMaxF64:      {Name: "buffer_atomic_max_f64", Format: Buffer, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 81, 81, 0, 0, 0}},
	FlatAtomicFminX2:        {Name: "flat_atomic_fmin_x2", Format: Flat, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{95, 0, 0, 0, 95, 0, 0}},
	FlatAtomicFmaxX2:        {Name: "flat_atomic_fmax_x2", Format: Flat, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{96, 0, 0, 0, 96, 0, 0}},
	GlobalAtomicFminX2:      {Name: "global_atomic_fmin_x2", Format: Global, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 95, 0, 0}},
	GlobalAtomicFmaxX2:      {Name: "global_atomic_fmax_x2", Format: Global, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 96, 0, 0}},
	BufferAtomicFminX2:      {Name: "buffer_atomic_fmin_x2", Format: Buffer, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{95, 0, 0, 0, 95, 0, 0}},
	BufferAtomicFmaxX2:      {Name: "buffer_atomic_fmax_x2", Format: Buffer, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{96, 0, 0, 0, 96, 0, 0}},
	FlatAtomicCmpswap:       {Name: "flat_atomic_cmpswap", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_cmpswap_b32"}}, opcodes: [NumFamilies]uint16{49, 65, 65, 65, 49, 52, 52}},
	GlobalAtomicCmpswap:     {Name: "global_atomic_cmpswap", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_cmpswap_b32"}}, opcodes: [NumFamilies]uint16{0, 65, 65, 65, 49, 52, 52}},
	BufferAtomicCmpswap:     {Name: "buffer_atomic_cmpswap", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_cmpswap_b32"}}, opcodes: [NumFamilies]uint16{49, 65, 65, 65, 49, 52, 52}},
	FlatAtomicCmpswapX2:     {Name: "flat_atomic_cmpswap_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_cmpswap_b64"}}, opcodes: [NumFamilies]uint16{81, 97, 97, 97, 81, 66, 66}},
	GlobalAtomicCmpswapX2:   {Name: "global_atomic_cmpswap_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_cmpswap_b64"}}, opcodes: [NumFamilies]uint16{0, 97, 97, 97, 81, 66, 66}},
	BufferAtomicCmpswapX2:   {Name: "buffer_atomic_cmpswap_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B128, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_cmpswap_b64"}}, opcodes: [NumFamilies]uint16{81, 97, 97, 97, 81, 66, 66}},
	GlobalAtomicAddF32:      {Name: "global_atomic_add_f32", Format: Global, on: 0x6c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 77, 77, 0, 86, 86}},
	BufferAtomicAddF32:      {Name: "buffer_atomic_add_f32", Format: Buffer, on: 0x6c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 77, 77, 0, 86, 86}},
	GlobalAtomicPkAddF16:    {Name: "global_atomic_pk_add_f16", Format: Global, on: 0x4c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 78, 78, 0, 0, 89}},
	BufferAtomicPkAddF16:    {Name: "buffer_atomic_pk_add_f16", Format: Buffer, on: 0x4c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 78, 78, 0, 0, 89}},
	FlatAtomicAddF32:        {Name: "flat_atomic_add_f32", Format: Flat, on: 0x68, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 77, 0, 86, 86}},
	FlatAtomicPkAddF16:      {Name: "flat_atomic_pk_add_f16", Format: Flat, on: 0x48, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 78, 0, 0, 89}},
	FlatAtomicPkAddBf16:     {Name: "flat_atomic_pk_add_bf16", Format: Flat, on: 0x48, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), opcodes: [NumFamilies]uint16{0, 0, 0, 82, 0, 0, 90}},
	GlobalAtomicPkAddBf16:   {Name: "global_atomic_pk_add_bf16", Format: Global, on: 0x48, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, opcodes: [NumFamilies]uint16{0, 0, 0, 82, 0, 0, 90}},
	BufferWbinvl1:           {Name: "buffer_wbinvl1", Format: Cache, on: 0x7, Traits: SideEffects, opcodes: [NumFamilies]uint16{113, 62, 62, 0, 0, 0, 0}},
	BufferWbinvl1Vol:        {Name: "buffer_wbinvl1_vol", Format: Cache, on: 0x7, Traits: SideEffects, opcodes: [NumFamilies]uint16{112, 63, 63, 0, 0, 0, 0}},
	BufferGl0Inv:            {Name: "buffer_gl0_inv", Format: Cache, on: 0x30, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 113, 43, 0}},
	BufferGl1Inv:            {Name: "buffer_gl1_inv", Format: Cache, on: 0x30, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 114, 44, 0}},
	BufferInvl2:             {Name: "buffer_invl2", Format: Cache, on: 0x4, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 41, 0, 0, 0, 0}},
	BufferInv:               {Name: "buffer_inv", Format: Cache, on: 0x8, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 41, 0, 0, 0}},
	BufferWbl2:              {Name: "buffer_wbl2", Format: Cache, on: 0xc, Traits: SideEffects | Stores, opcodes: [NumFamilies]uint16{0, 0, 40, 40, 0, 0, 0}},
	GlobalInv:               {Name: "global_inv", Format: Cache, on: 0x40, Traits: SideEffects, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 43}},
	GlobalWb:                {Name: "global_wb", Format: Cache, on: 0x40, Traits: SideEffects | Stores, opcodes: [NumFamilies]uint16{0, 0, 0, 0, 0, 0, 44}},
}

// accessRows lists the instructions that do each action.
var accessRows = [numActions][]accessRow{
	AtomicAdd: {
		{DS, 4, DsAddU32},
		{DS, 8, DsAddU64},
		{DS, 4, DsAddRtnU32},
		{DS, 8, DsAddRtnU64},
		{Flat, 4, FlatAtomicAdd},
		{Global, 4, GlobalAtomicAdd},
		{Buffer, 4, BufferAtomicAdd},
		{Flat, 8, FlatAtomicAddX2},
		{Global, 8, GlobalAtomicAddX2},
		{Buffer, 8, BufferAtomicAddX2},
	},
	AtomicAddBFloats: {
		{DS, 4, DsPkAddBf16},
		{DS, 4, DsPkAddRtnBf16},
		{Flat, 4, FlatAtomicPkAddBf16},
		{Global, 4, GlobalAtomicPkAddBf16},
	},
	AtomicAddHalves: {
		{DS, 4, DsPkAddF16},
		{DS, 4, DsPkAddRtnF16},
		{Global, 4, GlobalAtomicPkAddF16},
		{Buffer, 4, BufferAtomicPkAddF16},
		{Flat, 4, FlatAtomicPkAddF16},
	},
	AtomicAnd: {
		{DS, 4, DsAndB32},
		{DS, 8, DsAndB64},
		{DS, 4, DsAndRtnB32},
		{DS, 8, DsAndRtnB64},
		{Flat, 4, FlatAtomicAnd},
		{Global, 4, GlobalAtomicAnd},
		{Buffer, 4, BufferAtomicAnd},
		{Flat, 8, FlatAtomicAndX2},
		{Global, 8, GlobalAtomicAndX2},
		{Buffer, 8, BufferAtomicAndX2},
	},
	AtomicCompareSwap: {
		{DS, 4, DsCmpstB32},
		{DS, 8, DsCmpstB64},
		{DS, 4, DsCmpstRtnB32},
		{DS, 8, DsCmpstRtnB64},
		{Flat, 4, FlatAtomicCmpswap},
		{Global, 4, GlobalAtomicCmpswap},
		{Buffer, 4, BufferAtomicCmpswap},
		{Flat, 8, FlatAtomicCmpswapX2},
		{Global, 8, GlobalAtomicCmpswapX2},
		{Buffer, 8, BufferAtomicCmpswapX2},
	},
	AtomicDec: {
		{DS, 4, DsDecU32},
		{DS, 8, DsDecU64},
		{DS, 4, DsDecRtnU32},
		{DS, 8, DsDecRtnU64},
		{Flat, 4, FlatAtomicDec},
		{Global, 4, GlobalAtomicDec},
		{Buffer, 4, BufferAtomicDec},
		{Flat, 8, FlatAtomicDecX2},
		{Global, 8, GlobalAtomicDecX2},
		{Buffer, 8, BufferAtomicDecX2},
	},
	AtomicFAdd: {
		{DS, 4, DsAddF32},
		{DS, 4, DsAddRtnF32},
		{DS, 8, DsAddF64},
		{DS, 8, DsAddRtnF64},
		{Flat, 8, FlatAtomicAddF64},
		{Global, 8, GlobalAtomicAddF64},
		{Buffer, 8, BufferAtomicAddF64},
		{Global, 4, GlobalAtomicAddF32},
		{Buffer, 4, BufferAtomicAddF32},
		{Flat, 4, FlatAtomicAddF32},
	},
	AtomicFMax: {
		{DS, 4, DsMaxF32},
		{DS, 8, DsMaxF64},
		{DS, 4, DsMaxRtnF32},
		{DS, 8, DsMaxRtnF64},
		{Flat, 4, FlatAtomicFmax},
		{Global, 4, GlobalAtomicFmax},
		{Buffer, 4, BufferAtomicFmax},
		{Flat, 8, FlatAtomicMaxF64},
		{Global, 8, GlobalAtomicMaxF64},
		{Buffer, 8, BufferAtomicMaxF64},
		{Flat, 8, FlatAtomicFmaxX2},
		{Global, 8, GlobalAtomicFmaxX2},
		{Buffer, 8, BufferAtomicFmaxX2},
	},
	AtomicFMin: {
		{DS, 4, DsMinF32},
		{DS, 8, DsMinF64},
		{DS, 4, DsMinRtnF32},
		{DS, 8, DsMinRtnF64},
		{Flat, 4, FlatAtomicFmin},
		{Global, 4, GlobalAtomicFmin},
		{Buffer, 4, BufferAtomicFmin},
		{Flat, 8, FlatAtomicMinF64},
		{Global, 8, GlobalAtomicMinF64},
		{Buffer, 8, BufferAtomicMinF64},
		{Flat, 8, FlatAtomicFminX2},
		{Global, 8, GlobalAtomicFminX2},
		{Buffer, 8, BufferAtomicFminX2},
	},
	AtomicInc: {
		{DS, 4, DsIncU32},
		{DS, 8, DsIncU64},
		{DS, 4, DsIncRtnU32},
		{DS, 8, DsIncRtnU64},
		{Flat, 4, FlatAtomicInc},
		{Global, 4, GlobalAtomicInc},
		{Buffer, 4, BufferAtomicInc},
		{Flat, 8, FlatAtomicIncX2},
		{Global, 8, GlobalAtomicIncX2},
		{Buffer, 8, BufferAtomicIncX2},
	},
	AtomicOr: {
		{DS, 4, DsOrB32},
		{DS, 8, DsOrB64},
		{DS, 4, DsOrRtnB32},
		{DS, 8, DsOrRtnB64},
		{Flat, 4, FlatAtomicOr},
		{Global, 4, GlobalAtomicOr},
		{Buffer, 4, BufferAtomicOr},
		{Flat, 8, FlatAtomicOrX2},
		{Global, 8, GlobalAtomicOrX2},
		{Buffer, 8, BufferAtomicOrX2},
	},
	AtomicSMax: {
		{DS, 4, DsMaxI32},
		{DS, 8, DsMaxI64},
		{DS, 4, DsMaxRtnI32},
		{DS, 8, DsMaxRtnI64},
		{Flat, 4, FlatAtomicSmax},
		{Global, 4, GlobalAtomicSmax},
		{Buffer, 4, BufferAtomicSmax},
		{Flat, 8, FlatAtomicSmaxX2},
		{Global, 8, GlobalAtomicSmaxX2},
		{Buffer, 8, BufferAtomicSmaxX2},
	},
	AtomicSMin: {
		{DS, 4, DsMinI32},
		{DS, 8, DsMinI64},
		{DS, 4, DsMinRtnI32},
		{DS, 8, DsMinRtnI64},
		{Flat, 4, FlatAtomicSmin},
		{Global, 4, GlobalAtomicSmin},
		{Buffer, 4, BufferAtomicSmin},
		{Flat, 8, FlatAtomicSminX2},
		{Global, 8, GlobalAtomicSminX2},
		{Buffer, 8, BufferAtomicSminX2},
	},
	AtomicSub: {
		{DS, 4, DsSubU32},
		{DS, 8, DsSubU64},
		{DS, 4, DsSubRtnU32},
		{DS, 8, DsSubRtnU64},
		{Flat, 4, FlatAtomicSub},
		{Global, 4, GlobalAtomicSub},
		{Buffer, 4, BufferAtomicSub},
		{Flat, 8, FlatAtomicSubX2},
		{Global, 8, GlobalAtomicSubX2},
		{Buffer, 8, BufferAtomicSubX2},
	},
	AtomicSwap: {
		{DS, 4, DsWrxchgRtnB32},
		{DS, 8, DsWrxchgRtnB64},
		{Flat, 4, FlatAtomicSwap},
		{Global, 4, GlobalAtomicSwap},
		{Buffer, 4, BufferAtomicSwap},
		{Flat, 8, FlatAtomicSwapX2},
		{Global, 8, GlobalAtomicSwapX2},
		{Buffer, 8, BufferAtomicSwapX2},
	},
	AtomicUMax: {
		{DS, 4, DsMaxU32},
		{DS, 8, DsMaxU64},
		{DS, 4, DsMaxRtnU32},
		{DS, 8, DsMaxRtnU64},
		{Flat, 4, FlatAtomicUmax},
		{Global, 4, GlobalAtomicUmax},
		{Buffer, 4, BufferAtomicUmax},
		{Flat, 8, FlatAtomicUmaxX2},
		{Global, 8, GlobalAtomicUmaxX2},
		{Buffer, 8, BufferAtomicUmaxX2},
	},
	AtomicUMin: {
		{DS, 4, DsMinU32},
		{DS, 8, DsMinU64},
		{DS, 4, DsMinRtnU32},
		{DS, 8, DsMinRtnU64},
		{Flat, 4, FlatAtomicUmin},
		{Global, 4, GlobalAtomicUmin},
		{Buffer, 4, BufferAtomicUmin},
		{Flat, 8, FlatAtomicUminX2},
		{Global, 8, GlobalAtomicUminX2},
		{Buffer, 8, BufferAtomicUminX2},
	},
	AtomicXor: {
		{DS, 4, DsXorB32},
		{DS, 8, DsXorB64},
		{DS, 4, DsXorRtnB32},
		{DS, 8, DsXorRtnB64},
		{Flat, 4, FlatAtomicXor},
		{Global, 4, GlobalAtomicXor},
		{Buffer, 4, BufferAtomicXor},
		{Flat, 8, FlatAtomicXorX2},
		{Global, 8, GlobalAtomicXorX2},
		{Buffer, 8, BufferAtomicXorX2},
	},
	Load: {
		{SMEM, 4, SLoadDword},
		{SMEM, 8, SLoadDwordx2},
		{SMEM, 1, SLoadU8},
		{SMEM, 2, SLoadU16},
		{SMEM, 12, SLoadB96},
		{SMEM, 16, SLoadDwordx4},
		{SMEM, 32, SLoadDwordx8},
		{SMEM, 64, SLoadDwordx16},
		{DS, 1, DsReadU8},
		{DS, 2, DsReadU16},
		{DS, 4, DsReadB32},
		{DS, 8, DsReadB64},
		{DS, 12, DsReadB96},
		{DS, 16, DsReadB128},
		{Flat, 1, FlatLoadUbyte},
		{Flat, 2, FlatLoadUshort},
		{Flat, 4, FlatLoadDword},
		{Global, 1, GlobalLoadUbyte},
		{Global, 2, GlobalLoadUshort},
		{Global, 4, GlobalLoadDword},
		{Scratch, 1, ScratchLoadUbyte},
		{Scratch, 2, ScratchLoadUshort},
		{Scratch, 4, ScratchLoadDword},
		{Buffer, 1, BufferLoadUbyte},
		{Buffer, 2, BufferLoadUshort},
		{Buffer, 4, BufferLoadDword},
		{Flat, 8, FlatLoadDwordx2},
		{Global, 8, GlobalLoadDwordx2},
		{Scratch, 8, ScratchLoadDwordx2},
		{Buffer, 8, BufferLoadDwordx2},
		{Flat, 12, FlatLoadDwordx3},
		{Global, 12, GlobalLoadDwordx3},
		{Scratch, 12, ScratchLoadDwordx3},
		{Buffer, 12, BufferLoadDwordx3},
		{Flat, 16, FlatLoadDwordx4},
		{Global, 16, GlobalLoadDwordx4},
		{Scratch, 16, ScratchLoadDwordx4},
		{Buffer, 16, BufferLoadDwordx4},
	},
	LoadPair: {
		{DS, 8, DsRead2B32},
		{DS, 16, DsRead2B64},
	},
	LoadSigned: {
		{SMEM, 1, SLoadI8},
		{SMEM, 2, SLoadI16},
		{DS, 1, DsReadI8},
		{DS, 2, DsReadI16},
		{Flat, 1, FlatLoadSbyte},
		{Flat, 2, FlatLoadSshort},
		{Global, 1, GlobalLoadSbyte},
		{Global, 2, GlobalLoadSshort},
		{Scratch, 1, ScratchLoadSbyte},
		{Scratch, 2, ScratchLoadSshort},
		{Buffer, 1, BufferLoadSbyte},
		{Buffer, 2, BufferLoadSshort},
	},
	Store: {
		{DS, 1, DsWriteB8},
		{DS, 2, DsWriteB16},
		{DS, 4, DsWriteB32},
		{DS, 8, DsWriteB64},
		{DS, 12, DsWriteB96},
		{DS, 16, DsWriteB128},
		{Flat, 1, FlatStoreByte},
		{Flat, 2, FlatStoreShort},
		{Flat, 4, FlatStoreDword},
		{Global, 1, GlobalStoreByte},
		{Global, 2, GlobalStoreShort},
		{Global, 4, GlobalStoreDword},
		{Scratch, 1, ScratchStoreByte},
		{Scratch, 2, ScratchStoreShort},
		{Scratch, 4, ScratchStoreDword},
		{Buffer, 1, BufferStoreByte},
		{Buffer, 2, BufferStoreShort},
		{Buffer, 4, BufferStoreDword},
		{Flat, 8, FlatStoreDwordx2},
		{Global, 8, GlobalStoreDwordx2},
		{Scratch, 8, ScratchStoreDwordx2},
		{Buffer, 8, BufferStoreDwordx2},
		{Flat, 12, FlatStoreDwordx3},
		{Global, 12, GlobalStoreDwordx3},
		{Scratch, 12, ScratchStoreDwordx3},
		{Buffer, 12, BufferStoreDwordx3},
		{Flat, 16, FlatStoreDwordx4},
		{Global, 16, GlobalStoreDwordx4},
		{Scratch, 16, ScratchStoreDwordx4},
		{Buffer, 16, BufferStoreDwordx4},
	},
	StorePair: {
		{DS, 8, DsWrite2B32},
		{DS, 16, DsWrite2B64},
	},
}

// byName lists the instructions in the order of their names.
var byName = [...]mir.Op{
	Abort, Align, Anchor, BufferAtomicAdd, BufferAtomicAddF32, BufferAtomicAddF64, BufferAtomicAddX2, BufferAtomicAnd,
	BufferAtomicAndX2, BufferAtomicCmpswap, BufferAtomicCmpswapX2, BufferAtomicDec, BufferAtomicDecX2, BufferAtomicFmax, BufferAtomicFmaxX2, BufferAtomicFmin,
	BufferAtomicFminX2, BufferAtomicInc, BufferAtomicIncX2, BufferAtomicMaxF64, BufferAtomicMinF64, BufferAtomicOr, BufferAtomicOrX2, BufferAtomicPkAddF16,
	BufferAtomicSmax, BufferAtomicSmaxX2, BufferAtomicSmin, BufferAtomicSminX2, BufferAtomicSub, BufferAtomicSubX2, BufferAtomicSwap, BufferAtomicSwapX2,
	BufferAtomicUmax, BufferAtomicUmaxX2, BufferAtomicUmin, BufferAtomicUminX2, BufferAtomicXor, BufferAtomicXorX2, BufferGl0Inv, BufferGl1Inv,
	BufferInv, BufferInvl2, BufferLoadDword, BufferLoadDwordx2, BufferLoadDwordx3, BufferLoadDwordx4, BufferLoadSbyte, BufferLoadSbyteD16,
	BufferLoadSbyteD16Hi, BufferLoadShortD16, BufferLoadShortD16Hi, BufferLoadSshort, BufferLoadUbyte, BufferLoadUbyteD16, BufferLoadUbyteD16Hi, BufferLoadUshort,
	BufferStoreByte, BufferStoreByteD16Hi, BufferStoreDword, BufferStoreDwordx2, BufferStoreDwordx3, BufferStoreDwordx4, BufferStoreShort, BufferStoreShortD16Hi,
	BufferWbinvl1, BufferWbinvl1Vol, BufferWbl2, Call, DivergentCall, DsAddF32, DsAddF64, DsAddRtnF32,
	DsAddRtnF64, DsAddRtnU32, DsAddRtnU64, DsAddU32, DsAddU64, DsAndB32, DsAndB64, DsAndRtnB32,
	DsAndRtnB64, DsBpermuteB32, DsCmpstB32, DsCmpstB64, DsCmpstRtnB32, DsCmpstRtnB64, DsDecRtnU32, DsDecRtnU64,
	DsDecU32, DsDecU64, DsIncRtnU32, DsIncRtnU64, DsIncU32, DsIncU64, DsMaxF32, DsMaxF64,
	DsMaxI32, DsMaxI64, DsMaxRtnF32, DsMaxRtnF64, DsMaxRtnI32, DsMaxRtnI64, DsMaxRtnU32, DsMaxRtnU64,
	DsMaxU32, DsMaxU64, DsMinF32, DsMinF64, DsMinI32, DsMinI64, DsMinRtnF32, DsMinRtnF64,
	DsMinRtnI32, DsMinRtnI64, DsMinRtnU32, DsMinRtnU64, DsMinU32, DsMinU64, DsOrB32, DsOrB64,
	DsOrRtnB32, DsOrRtnB64, DsPermuteB32, DsPkAddBf16, DsPkAddF16, DsPkAddRtnBf16, DsPkAddRtnF16, DsRead2B32,
	DsRead2B64, DsRead2st64B32, DsRead2st64B64, DsReadB128, DsReadB32, DsReadB64, DsReadB96, DsReadI16,
	DsReadI8, DsReadI8D16, DsReadI8D16Hi, DsReadU16, DsReadU16D16, DsReadU16D16Hi, DsReadU8, DsReadU8D16,
	DsReadU8D16Hi, DsRsubRtnU32, DsRsubRtnU64, DsRsubU32, DsRsubU64, DsSubRtnU32, DsSubRtnU64, DsSubU32,
	DsSubU64, DsSwizzleB32, DsWrite2B32, DsWrite2B64, DsWrite2st64B32, DsWrite2st64B64, DsWriteB128, DsWriteB16,
	DsWriteB16D16Hi, DsWriteB32, DsWriteB64, DsWriteB8, DsWriteB8D16Hi, DsWriteB96, DsWrxchgRtnB32, DsWrxchgRtnB64,
	DsXorB32, DsXorB64, DsXorRtnB32, DsXorRtnB64, FlatAtomicAdd, FlatAtomicAddF32, FlatAtomicAddF64, FlatAtomicAddX2,
	FlatAtomicAnd, FlatAtomicAndX2, FlatAtomicCmpswap, FlatAtomicCmpswapX2, FlatAtomicDec, FlatAtomicDecX2, FlatAtomicFmax, FlatAtomicFmaxX2,
	FlatAtomicFmin, FlatAtomicFminX2, FlatAtomicInc, FlatAtomicIncX2, FlatAtomicMaxF64, FlatAtomicMinF64, FlatAtomicOr, FlatAtomicOrX2,
	FlatAtomicPkAddBf16, FlatAtomicPkAddF16, FlatAtomicSmax, FlatAtomicSmaxX2, FlatAtomicSmin, FlatAtomicSminX2, FlatAtomicSub, FlatAtomicSubX2,
	FlatAtomicSwap, FlatAtomicSwapX2, FlatAtomicUmax, FlatAtomicUmaxX2, FlatAtomicUmin, FlatAtomicUminX2, FlatAtomicXor, FlatAtomicXorX2,
	FlatLoadDword, FlatLoadDwordx2, FlatLoadDwordx3, FlatLoadDwordx4, FlatLoadSbyte, FlatLoadSbyteD16, FlatLoadSbyteD16Hi, FlatLoadShortD16,
	FlatLoadShortD16Hi, FlatLoadSshort, FlatLoadUbyte, FlatLoadUbyteD16, FlatLoadUbyteD16Hi, FlatLoadUshort, FlatStoreByte, FlatStoreByteD16Hi,
	FlatStoreDword, FlatStoreDwordx2, FlatStoreDwordx3, FlatStoreDwordx4, FlatStoreShort, FlatStoreShortD16Hi, GlobalAtomicAdd, GlobalAtomicAddF32,
	GlobalAtomicAddF64, GlobalAtomicAddX2, GlobalAtomicAnd, GlobalAtomicAndX2, GlobalAtomicCmpswap, GlobalAtomicCmpswapX2, GlobalAtomicDec, GlobalAtomicDecX2,
	GlobalAtomicFmax, GlobalAtomicFmaxX2, GlobalAtomicFmin, GlobalAtomicFminX2, GlobalAtomicInc, GlobalAtomicIncX2, GlobalAtomicMaxF64, GlobalAtomicMinF64,
	GlobalAtomicOr, GlobalAtomicOrX2, GlobalAtomicPkAddBf16, GlobalAtomicPkAddF16, GlobalAtomicSmax, GlobalAtomicSmaxX2, GlobalAtomicSmin, GlobalAtomicSminX2,
	GlobalAtomicSub, GlobalAtomicSubX2, GlobalAtomicSwap, GlobalAtomicSwapX2, GlobalAtomicUmax, GlobalAtomicUmaxX2, GlobalAtomicUmin, GlobalAtomicUminX2,
	GlobalAtomicXor, GlobalAtomicXorX2, GlobalInv, GlobalLoadDword, GlobalLoadDwordx2, GlobalLoadDwordx3, GlobalLoadDwordx4, GlobalLoadSbyte,
	GlobalLoadSbyteD16, GlobalLoadSbyteD16Hi, GlobalLoadShortD16, GlobalLoadShortD16Hi, GlobalLoadSshort, GlobalLoadUbyte, GlobalLoadUbyteD16, GlobalLoadUbyteD16Hi,
	GlobalLoadUshort, GlobalStoreByte, GlobalStoreByteD16Hi, GlobalStoreDword, GlobalStoreDwordx2, GlobalStoreDwordx3, GlobalStoreDwordx4, GlobalStoreShort,
	GlobalStoreShortD16Hi, GlobalWb, IndexedRead, IndexedWrite, InlineAsm, Keep, Label, LongJump,
	Return, SAbsI32, SAbsdiffI32, SAddF32, SAddI32, SAddNcU64, SAddU32, SAddcU32,
	SAddkI32, SAndB32, SAndB64, SAndMask, SAndSaveexec, SAndn2B32, SAndn2B64, SAndn2Mask,
	SAndn2Saveexec, SAshrI32, SAshrI64, SBarrier, SBarrierSignal, SBarrierWait, SBcnt0I32B32, SBcnt0I32B64,
	SBcnt1I32B32, SBcnt1I32B64, SBfeI32, SBfeI64, SBfeU32, SBfeU64, SBfmB32, SBfmB64,
	SBitcmp0B32, SBitcmp0B64, SBitcmp1B32, SBitcmp1B64, SBitreplicateB64B32, SBitset0B32, SBitset1B32, SBranch,
	SBrevB32, SBrevB64, SCbranchExecnz, SCbranchExecz, SCbranchScc0, SCbranchScc1, SCbranchVccnz, SCbranchVccz,
	SCeilF32, SClause, SCmpEqF32, SCmpEqI32, SCmpEqU32, SCmpEqU64, SCmpGeI32, SCmpGeU32,
	SCmpGtI32, SCmpGtU32, SCmpLeF32, SCmpLeI32, SCmpLeU32, SCmpLgF32, SCmpLgI32, SCmpLgU32,
	SCmpLgU64, SCmpLtF32, SCmpLtI32, SCmpLtU32, SCmpNeqF32, SCmpNgeF32, SCmpNgtF32, SCmpNlgF32,
	SCmpOF32, SCmpUF32, SCmpkEqI32, SCmpkEqU32, SCmpkGeI32, SCmpkGeU32, SCmpkGtI32, SCmpkGtU32,
	SCmpkLeI32, SCmpkLeU32, SCmpkLgI32, SCmpkLgU32, SCmpkLtI32, SCmpkLtU32, SCselectB32, SCselectB64,
	SCselectMask, SCvtF32F16, SCvtF32I32, SCvtF32U32, SCvtI32F32, SCvtU32F32, SDcacheInv, SDelayAlu,
	SDenormMode, SEndpgm, SFf1I32B32, SFf1I32B64, SFlbitI32, SFlbitI32B32, SFlbitI32B64, SFlbitI32I64,
	SFloorF32, SFmacF32, SGetpcB64, SGetregB32, SIcacheInv, SLoadB96, SLoadDword, SLoadDwordx16,
	SLoadDwordx2, SLoadDwordx4, SLoadDwordx8, SLoadI16, SLoadI8, SLoadU16, SLoadU8, SLshl1AddU32,
	SLshl2AddU32, SLshl3AddU32, SLshl4AddU32, SLshlB32, SLshlB64, SLshrB32, SLshrB64, SMaxF32,
	SMaxI32, SMaxU32, SMemrealtime, SMemtime, SMinF32, SMinI32, SMinU32, SMovB32,
	SMovB64, SMovMask, SMovkI32, SMulF32, SMulHiI32, SMulHiU32, SMulI32, SMulU64,
	SMulkI32, SNandB32, SNandB64, SNandMask, SNop, SNorB32, SNorB64, SNorMask,
	SNotB32, SNotB64, SNotMask, SOrB32, SOrB64, SOrMask, SOrSaveexec, SOrn2B32,
	SOrn2B64, SOrn2Mask, SPackHhB32B16, SPackHlB32B16, SPackLhB32B16, SPackLlB32B16, SQuadmaskB32, SQuadmaskB64,
	SRndneF32, SRoundMode, SSendmsg, SSendmsgRtnB32, SSendmsgRtnB64, SSendmsghalt, SSetGprIdxOff, SSetGprIdxOn,
	SSethalt, SSetpcB64, SSetprio, SSetregB32, SSetregImm32B32, SSextI32I16, SSextI32I8, SSleep,
	SSubF32, SSubI32, SSubNcU64, SSubU32, SSubbU32, SSwappcB64, STrap, STruncF32,
	SWaitBvhcnt, SWaitDscnt, SWaitExpcnt, SWaitKmcnt, SWaitLoadcnt, SWaitLoadcntDscnt, SWaitSamplecnt, SWaitStorecnt,
	SWaitStorecntDscnt, SWaitcnt, SWaitcntDepctr, SWaitcntGiven, SWaitcntVscnt, SWqmB32, SWqmB64, SXnorB32,
	SXnorB64, SXnorMask, SXorB32, SXorB64, SXorMask, SXorSaveexec, SchedBarrier, SchedGroup,
	ScratchLoadDword, ScratchLoadDwordx2, ScratchLoadDwordx3, ScratchLoadDwordx4, ScratchLoadSbyte, ScratchLoadSbyteD16, ScratchLoadSbyteD16Hi, ScratchLoadShortD16,
	ScratchLoadShortD16Hi, ScratchLoadSshort, ScratchLoadUbyte, ScratchLoadUbyteD16, ScratchLoadUbyteD16Hi, ScratchLoadUshort, ScratchStoreByte, ScratchStoreByteD16Hi,
	ScratchStoreDword, ScratchStoreDwordx2, ScratchStoreDwordx3, ScratchStoreDwordx4, ScratchStoreShort, ScratchStoreShortD16Hi, SymbolAddress, TailJump,
	VAccvgprReadB32, VAccvgprWriteB32, VAdd3U32, VAddCoU32, VAddF16, VAddF32, VAddF64, VAddI16,
	VAddI32, VAddLshlU32, VAddU16, VAddU32, VAddcCoU32, VAlignbitB32, VAlignbyteB32, VAndB16,
	VAndB32, VAndOrB32, VAshrI32, VAshrrevI16, VAshrrevI32, VAshrrevI64, VBcntU32B32, VBfeI32,
	VBfeU32, VBfiB32, VBfmB32, VBfrevB32, VCeilF16, VCeilF32, VCeilF64, VCmpClassF16,
	VCmpClassF32, VCmpClassF64, VCmpEqF16, VCmpEqF32, VCmpEqF64, VCmpEqI16, VCmpEqI32, VCmpEqI64,
	VCmpEqU16, VCmpEqU32, VCmpEqU64, VCmpGeF16, VCmpGeF32, VCmpGeF64, VCmpGeI16, VCmpGeI32,
	VCmpGeI64, VCmpGeU16, VCmpGeU32, VCmpGeU64, VCmpGtF16, VCmpGtF32, VCmpGtF64, VCmpGtI16,
	VCmpGtI32, VCmpGtI64, VCmpGtU16, VCmpGtU32, VCmpGtU64, VCmpLeF16, VCmpLeF32, VCmpLeF64,
	VCmpLeI16, VCmpLeI32, VCmpLeI64, VCmpLeU16, VCmpLeU32, VCmpLeU64, VCmpLgF16, VCmpLgF32,
	VCmpLgF64, VCmpLtF16, VCmpLtF32, VCmpLtF64, VCmpLtI16, VCmpLtI32, VCmpLtI64, VCmpLtU16,
	VCmpLtU32, VCmpLtU64, VCmpNeI16, VCmpNeI32, VCmpNeI64, VCmpNeU16, VCmpNeU32, VCmpNeU64,
	VCmpNeqF16, VCmpNeqF32, VCmpNeqF64, VCmpNgeF16, VCmpNgeF32, VCmpNgeF64, VCmpNgtF16, VCmpNgtF32,
	VCmpNgtF64, VCmpNleF16, VCmpNleF32, VCmpNleF64, VCmpNlgF16, VCmpNlgF32, VCmpNlgF64, VCmpNltF16,
	VCmpNltF32, VCmpNltF64, VCmpOF16, VCmpOF32, VCmpOF64, VCmpUF16, VCmpUF32, VCmpUF64,
	VCndmaskB32, VCosF16, VCosF32, VCubeidF32, VCubemaF32, VCubescF32, VCubetcF32, VCvtF16F32,
	VCvtF16I16, VCvtF16U16, VCvtF32Bf8, VCvtF32F16, VCvtF32F64, VCvtF32Fp8, VCvtF32I32, VCvtF32U32,
	VCvtF32Ubyte0, VCvtF32Ubyte1, VCvtF32Ubyte2, VCvtF32Ubyte3, VCvtF64F32, VCvtF64I32, VCvtF64U32, VCvtFlrI32F32,
	VCvtI16F16, VCvtI32F32, VCvtI32F64, VCvtOffF32I4, VCvtPkBf8F32, VCvtPkF32Bf8, VCvtPkF32Fp8, VCvtPkFp8F32,
	VCvtPkI16I32, VCvtPkU16U32, VCvtPkU8F32, VCvtPknormI16F32, VCvtPknormU16F32, VCvtPkrtzF16F32, VCvtRpiI32F32, VCvtSrBf8F32,
	VCvtSrFp8F32, VCvtU16F16, VCvtU32F32, VCvtU32F64, VDivFixupF16, VDivFixupF32, VDivFixupF64, VDivFmasF32,
	VDivFmasF64, VDivScaleF32, VDivScaleF64, VDot2Bf16Bf16, VDot2F16F16, VDot2F32Bf16, VDot2F32F16, VDot2I32I16,
	VDot2U32U16, VDot4F32Bf8Bf8, VDot4F32Bf8Fp8, VDot4F32Fp8Bf8, VDot4F32Fp8Fp8, VDot4I32I8, VDot4I32Iu8, VDot4U32U8,
	VDot8I32I4, VDot8I32Iu4, VDot8U32U4, VExpF16, VExpF32, VFfbhI32, VFfbhU32, VFfblB32,
	VFloorF16, VFloorF32, VFloorF64, VFmaF16, VFmaF32, VFmaF64, VFmaLegacyF32, VFmaMixHff,
	VFmaMixHhf, VFmaakF16, VFmaakF32, VFmacF16, VFmacF32, VFmamkF16, VFmamkF32, VFractF16,
	VFractF32, VFractF64, VFrexpExpI16F16, VFrexpExpI32F32, VFrexpExpI32F64, VFrexpMantF16, VFrexpMantF32, VFrexpMantF64,
	VLdexpF16, VLdexpF32, VLdexpF64, VLerpU8, VLogClampF32, VLogF16, VLogF32, VLshlAddU32,
	VLshlAddU64, VLshlB32, VLshlOrB32, VLshlrevB16, VLshlrevB32, VLshlrevB64, VLshrB32, VLshrrevB16,
	VLshrrevB32, VLshrrevB64, VMacF16, VMacF32, VMadF16, VMadF32, VMadI16, VMadI32I16,
	VMadI32I24, VMadI64I32, VMadLegacyF32, VMadU16, VMadU32U16, VMadU32U24, VMadU64U32, VMadakF16,
	VMadakF32, VMadmkF16, VMadmkF32, VMax3F16, VMax3F32, VMax3I16, VMax3I32, VMax3U16,
	VMax3U32, VMaxF16, VMaxF32, VMaxF64, VMaxI16, VMaxI32, VMaxLegacyF32, VMaxU16,
	VMaxU32, VMaximumF16, VMaximumF32, VMaximumF64, VMaxminF16, VMaxminF32, VMaxminI32, VMaxminU32,
	VMbcntHiU32B32, VMbcntLoU32B32, VMed3F16, VMed3F32, VMed3I16, VMed3I32, VMed3U16, VMed3U32,
	VMfmaF3216x16x16bf161k, VMfmaF3216x16x16f16, VMfmaF3216x16x1f32, VMfmaF3216x16x2bf16, VMfmaF3216x16x32Bf8Bf8, VMfmaF3216x16x32Bf8Fp8, VMfmaF3216x16x32Fp8Bf8, VMfmaF3216x16x32Fp8Fp8,
	VMfmaF3216x16x4bf161k, VMfmaF3216x16x4f16, VMfmaF3216x16x4f32, VMfmaF3216x16x8Xf32, VMfmaF3216x16x8bf16, VMfmaF3232x32x16Bf8Bf8, VMfmaF3232x32x16Bf8Fp8, VMfmaF3232x32x16Fp8Bf8,
	VMfmaF3232x32x16Fp8Fp8, VMfmaF3232x32x1f32, VMfmaF3232x32x2bf16, VMfmaF3232x32x2f32, VMfmaF3232x32x4Xf32, VMfmaF3232x32x4bf16, VMfmaF3232x32x4bf161k, VMfmaF3232x32x4f16,
	VMfmaF3232x32x8bf161k, VMfmaF3232x32x8f16, VMfmaF324x4x1f32, VMfmaF324x4x2bf16, VMfmaF324x4x4bf161k, VMfmaF324x4x4f16, VMfmaF6416x16x4f64, VMfmaF644x4x4f64,
	VMfmaI3216x16x16i8, VMfmaI3216x16x32I8, VMfmaI3216x16x4i8, VMfmaI3232x32x16I8, VMfmaI3232x32x4i8, VMfmaI3232x32x8i8, VMfmaI324x4x4i8, VMin3F16,
	VMin3F32, VMin3I16, VMin3I32, VMin3U16, VMin3U32, VMinF16, VMinF32, VMinF64,
	VMinI16, VMinI32, VMinLegacyF32, VMinU16, VMinU32, VMinimumF16, VMinimumF32, VMinimumF64,
	VMinmaxF16, VMinmaxF32, VMinmaxI32, VMinmaxU32, VMovB32, VMovB32Dpp, VMovB32Dpp8, VMovB64,
	VMovreldB32, VMovrelsB32, VMqsadPkU16U8, VMqsadU32U8, VMsadU8, VMulF16, VMulF32, VMulF64,
	VMulHiI32, VMulHiI32I24, VMulHiU32, VMulHiU32U24, VMulI32I24, VMulLegacyF32, VMulLoU16, VMulLoU32,
	VMulU32U24, VNop, VNotB32, VOr3B32, VOrB16, VOrB32, VPackB32F16, VPermB32,
	VPermlane16B32, VPermlane64B32, VPermlanex16B32, VPkAddF16, VPkAddF32, VPkAddI16, VPkAddU16, VPkAshrrevI16,
	VPkFmaF16, VPkFmaF32, VPkLshlrevB16, VPkLshrrevB16, VPkMadI16, VPkMadU16, VPkMaxF16, VPkMaxI16,
	VPkMaxU16, VPkMaximumF16, VPkMinF16, VPkMinI16, VPkMinU16, VPkMinimumF16, VPkMovB32, VPkMulF16,
	VPkMulF32, VPkMulLoU16, VPkSubI16, VPkSubU16, VQsadPkU16U8, VRcpF16, VRcpF32, VRcpF64,
	VRcpIflagF32, VRcpLegacyF32, VReadfirstlaneB32, VReadlaneB32, VRndneF16, VRndneF32, VRndneF64, VRsqClampF32,
	VRsqF16, VRsqF32, VRsqF64, VRsqLegacyF32, VSadHiU8, VSadU16, VSadU32, VSadU8,
	VSinF16, VSinF32, VSqrtF16, VSqrtF32, VSqrtF64, VSubCoU32, VSubF16, VSubF32,
	VSubI16, VSubI32, VSubU16, VSubU32, VSubbCoU32, VSubbrevCoU32, VSubrevCoU32, VSubrevF16,
	VSubrevF32, VSubrevU16, VSubrevU32, VSwapB32, VTrigPreopF64, VTruncF16, VTruncF32, VTruncF64,
	VUpdateB32Dpp, VWmma4Bf1616x16x16Bf16, VWmma4F1616x16x16F16, VWmma4F3216x16x16Bf16, VWmma4F3216x16x16Bf8Bf8, VWmma4F3216x16x16Bf8Fp8, VWmma4F3216x16x16F16, VWmma4F3216x16x16Fp8Bf8,
	VWmma4F3216x16x16Fp8Fp8, VWmma4I3216x16x16Iu4, VWmma4I3216x16x16Iu8, VWmma4I3216x16x32Iu4, VWmmaBf1616x16x16Bf16, VWmmaF1616x16x16F16, VWmmaF3216x16x16Bf16, VWmmaF3216x16x16F16,
	VWmmaI3216x16x16Iu4, VWmmaI3216x16x16Iu8, VWritelaneB32, VXadU32, VXnorB32, VXor3B32, VXorB16, VXorB32,
	Wait, Waterfall,
}
