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
	SMovB32:                 {Name: "s_mov_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}},
	SMovB64:                 {Name: "s_mov_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}},
	SMovMask:                {Name: "s_mov_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}},
	SBrevB32:                {Name: "s_brev_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}},
	SBrevB64:                {Name: "s_brev_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}},
	SFf1I32B32:              {Name: "s_ff1_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_ctz_i32_b32"}}},
	SFf1I32B64:              {Name: "s_ff1_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_ctz_i32_b64"}}},
	SFlbitI32B32:            {Name: "s_flbit_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_clz_i32_u32"}}},
	SFlbitI32:               {Name: "s_flbit_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_cls_i32"}}},
	SFlbitI32B64:            {Name: "s_flbit_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_clz_i32_u64"}}},
	SFlbitI32I64:            {Name: "s_flbit_i32_i64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, spellings: []spelling{{0x60, false, "s_cls_i32_i64"}}},
	SSextI32I8:              {Name: "s_sext_i32_i8", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}},
	SSextI32I16:             {Name: "s_sext_i32_i16", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}},
	SBitset0B32:             {Name: "s_bitset0_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: Tied},
	SBitset1B32:             {Name: "s_bitset1_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: Tied},
	SBitreplicateB64B32:     {Name: "s_bitreplicate_b64_b32", Format: SOP, on: 0x7e, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}},
	SMulI32:                 {Name: "s_mul_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, twin: SMulI32},
	SMulHiU32:               {Name: "s_mul_hi_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, twin: SMulHiU32},
	SMulHiI32:               {Name: "s_mul_hi_i32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, twin: SMulHiI32},
	SBfmB32:                 {Name: "s_bfm_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}},
	SBfmB64:                 {Name: "s_bfm_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}},
	SPackLlB32B16:           {Name: "s_pack_ll_b32_b16", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}},
	SPackLhB32B16:           {Name: "s_pack_lh_b32_b16", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}},
	SPackHhB32B16:           {Name: "s_pack_hh_b32_b16", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}},
	SPackHlB32B16:           {Name: "s_pack_hl_b32_b16", Format: SOP, on: 0x60, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}},
	SCselectB32:             {Name: "s_cselect_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: ReadsSCC},
	SCselectB64:             {Name: "s_cselect_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: ReadsSCC},
	SCselectMask:            {Name: "s_cselect_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: ReadsSCC},
	SAddNcU64:               {Name: "s_add_nc_u64", Format: SOP, on: 0x40, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, twin: SAddNcU64},
	SMulU64:                 {Name: "s_mul_u64", Format: SOP, on: 0x40, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, twin: SMulU64},
	SSubNcU64:               {Name: "s_sub_nc_u64", Format: SOP, on: 0x40, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}},
	SSendmsgRtnB32:          {Name: "s_sendmsg_rtn_b32", Format: SOP, on: 0x60, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects},
	SSendmsgRtnB64:          {Name: "s_sendmsg_rtn_b64", Format: SOP, on: 0x60, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects},
	SGetpcB64:               {Name: "s_getpc_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}},
	SSetGprIdxOn:            {Name: "s_set_gpr_idx_on", Format: SOP, on: 0xe, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: SideEffects},
	SSetpcB64:               {Name: "s_setpc_b64", Format: SOP, on: 0x7f, Sources: []Slot{{B64, SGPR, false}}, Traits: SideEffects | Ends},
	SSwappcB64:              {Name: "s_swappc_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}}, Traits: SideEffects},
	SAddF32:                 {Name: "s_add_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SAddF32, needs: ScalarFloats},
	SMulF32:                 {Name: "s_mul_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SMulF32, needs: ScalarFloats},
	SMinF32:                 {Name: "s_min_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SMinF32, needs: ScalarFloats, spellings: []spelling{{0x40, false, "s_min_num_f32"}}},
	SMaxF32:                 {Name: "s_max_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, twin: SMaxF32, needs: ScalarFloats, spellings: []spelling{{0x40, false, "s_max_num_f32"}}},
	SSubF32:                 {Name: "s_sub_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, needs: ScalarFloats},
	SFmacF32:                {Name: "s_fmac_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: Tied | EarlyClobber, needs: ScalarFloats},
	SCeilF32:                {Name: "s_ceil_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats},
	SFloorF32:               {Name: "s_floor_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats},
	STruncF32:               {Name: "s_trunc_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats},
	SRndneF32:               {Name: "s_rndne_f32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats},
	SCvtF32I32:              {Name: "s_cvt_f32_i32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, needs: ScalarFloats},
	SCvtF32U32:              {Name: "s_cvt_f32_u32", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, needs: ScalarFloats},
	SCvtI32F32:              {Name: "s_cvt_i32_f32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats},
	SCvtU32F32:              {Name: "s_cvt_u32_f32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{F32, NotVGPR, false}}, needs: ScalarFloats},
	SCvtF32F16:              {Name: "s_cvt_f32_f16", Format: SOP, on: 0x7f, Defs: []Slot{{F32, SGPR, false}}, Sources: []Slot{{B32, SGPR, false}}, needs: ScalarFloats},
	SCmpLtF32:               {Name: "s_cmp_lt_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpEqF32:               {Name: "s_cmp_eq_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpLeF32:               {Name: "s_cmp_le_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpLgF32:               {Name: "s_cmp_lg_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpOF32:                {Name: "s_cmp_o_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpUF32:                {Name: "s_cmp_u_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpNgeF32:              {Name: "s_cmp_nge_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpNlgF32:              {Name: "s_cmp_nlg_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpNgtF32:              {Name: "s_cmp_ngt_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SCmpNeqF32:              {Name: "s_cmp_neq_f32", Format: SOP, on: 0x7f, Sources: []Slot{{F32, NotVGPR, false}, {F32, NotVGPR, false}}, Traits: WritesSCC, needs: ScalarFloats},
	SAddU32:                 {Name: "s_add_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SAddU32, Payload: mir.PayloadKind(LabelNumber), spellings: []spelling{{0x40, false, "s_add_co_u32"}}},
	SAddI32:                 {Name: "s_add_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SAddI32, Payload: mir.PayloadKind(LabelNumber), spellings: []spelling{{0x40, false, "s_add_co_i32"}}},
	SSubU32:                 {Name: "s_sub_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, spellings: []spelling{{0x40, false, "s_sub_co_u32"}}},
	SSubI32:                 {Name: "s_sub_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, spellings: []spelling{{0x40, false, "s_sub_co_i32"}}},
	SAddcU32:                {Name: "s_addc_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | ReadsSCC, twin: SAddcU32, Payload: mir.PayloadKind(LabelNumber), spellings: []spelling{{0x40, false, "s_add_co_ci_u32"}}},
	SSubbU32:                {Name: "s_subb_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | ReadsSCC, spellings: []spelling{{0x40, false, "s_sub_co_ci_u32"}}},
	SMinI32:                 {Name: "s_min_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMinI32},
	SMinU32:                 {Name: "s_min_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMinU32},
	SMaxI32:                 {Name: "s_max_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMaxI32},
	SMaxU32:                 {Name: "s_max_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SMaxU32},
	SLshl1AddU32:            {Name: "s_lshl1_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SLshl2AddU32:            {Name: "s_lshl2_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SLshl3AddU32:            {Name: "s_lshl3_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SLshl4AddU32:            {Name: "s_lshl4_add_u32", Format: SOP, on: 0x7e, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SCmpEqI32:               {Name: "s_cmp_eq_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpEqI32, WithConstant: SCmpkEqI32},
	SCmpEqU32:               {Name: "s_cmp_eq_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpEqU32, WithConstant: SCmpkEqU32},
	SCmpLgI32:               {Name: "s_cmp_lg_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLgI32, WithConstant: SCmpkLgI32},
	SCmpLgU32:               {Name: "s_cmp_lg_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLgU32, WithConstant: SCmpkLgU32},
	SCmpGtI32:               {Name: "s_cmp_gt_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLtI32, WithConstant: SCmpkGtI32},
	SCmpGtU32:               {Name: "s_cmp_gt_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLtU32, WithConstant: SCmpkGtU32},
	SCmpGeI32:               {Name: "s_cmp_ge_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLeI32, WithConstant: SCmpkGeI32},
	SCmpGeU32:               {Name: "s_cmp_ge_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLeU32, WithConstant: SCmpkGeU32},
	SCmpLtI32:               {Name: "s_cmp_lt_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGtI32, WithConstant: SCmpkLtI32},
	SCmpLtU32:               {Name: "s_cmp_lt_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGtU32, WithConstant: SCmpkLtU32},
	SCmpLeI32:               {Name: "s_cmp_le_i32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGeI32, WithConstant: SCmpkLeI32},
	SCmpLeU32:               {Name: "s_cmp_le_u32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpGeU32, WithConstant: SCmpkLeU32},
	SCmpEqU64:               {Name: "s_cmp_eq_u64", Format: SOP, on: 0x7e, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpEqU64},
	SCmpLgU64:               {Name: "s_cmp_lg_u64", Format: SOP, on: 0x7e, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC, twin: SCmpLgU64},
	SBitcmp0B32:             {Name: "s_bitcmp0_b32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SBitcmp1B32:             {Name: "s_bitcmp1_b32", Format: SOP, on: 0x7f, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SBitcmp0B64:             {Name: "s_bitcmp0_b64", Format: SOP, on: 0x7f, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SBitcmp1B64:             {Name: "s_bitcmp1_b64", Format: SOP, on: 0x7f, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC},
	SAndSaveexec:            {Name: "s_and_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC},
	SOrSaveexec:             {Name: "s_or_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC},
	SXorSaveexec:            {Name: "s_xor_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC},
	SAndn2Saveexec:          {Name: "s_andn2_saveexec_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | WritesEXEC, spellings: []spelling{{0x60, false, "s_and_not1_saveexec_mask"}}},
	SAndB32:                 {Name: "s_and_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAndB32},
	SOrB32:                  {Name: "s_or_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SOrB32},
	SXorB32:                 {Name: "s_xor_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXorB32},
	SNandB32:                {Name: "s_nand_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNandB32},
	SNorB32:                 {Name: "s_nor_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNorB32},
	SXnorB32:                {Name: "s_xnor_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXnorB32},
	SAndB64:                 {Name: "s_and_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAndB64},
	SOrB64:                  {Name: "s_or_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SOrB64},
	SXorB64:                 {Name: "s_xor_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXorB64},
	SNandB64:                {Name: "s_nand_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNandB64},
	SNorB64:                 {Name: "s_nor_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNorB64},
	SXnorB64:                {Name: "s_xnor_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXnorB64},
	SAndMask:                {Name: "s_and_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAndMask},
	SOrMask:                 {Name: "s_or_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SOrMask},
	SXorMask:                {Name: "s_xor_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXorMask},
	SNandMask:               {Name: "s_nand_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNandMask},
	SNorMask:                {Name: "s_nor_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SNorMask},
	SXnorMask:               {Name: "s_xnor_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SXnorMask},
	SAndn2B32:               {Name: "s_andn2_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_and_not1_b32"}}},
	SOrn2B32:                {Name: "s_orn2_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_or_not1_b32"}}},
	SAndn2B64:               {Name: "s_andn2_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_and_not1_b64"}}},
	SOrn2B64:                {Name: "s_orn2_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_or_not1_b64"}}},
	SAndn2Mask:              {Name: "s_andn2_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_and_not1_mask"}}},
	SOrn2Mask:               {Name: "s_orn2_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}, {Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, spellings: []spelling{{0x60, false, "s_or_not1_mask"}}},
	SNotB32:                 {Name: "s_not_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SWqmB32:                 {Name: "s_wqm_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SQuadmaskB32:            {Name: "s_quadmask_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SNotB64:                 {Name: "s_not_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SWqmB64:                 {Name: "s_wqm_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SQuadmaskB64:            {Name: "s_quadmask_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SNotMask:                {Name: "s_not_mask", Format: SOP, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{Mask, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SLshlB32:                {Name: "s_lshl_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SLshrB32:                {Name: "s_lshr_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SAshrI32:                {Name: "s_ashr_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SLshlB64:                {Name: "s_lshl_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SLshrB64:                {Name: "s_lshr_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SAshrI64:                {Name: "s_ashr_i64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SBfeU32:                 {Name: "s_bfe_u32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SBfeI32:                 {Name: "s_bfe_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SBfeU64:                 {Name: "s_bfe_u64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SBfeI64:                 {Name: "s_bfe_i64", Format: SOP, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SAbsI32:                 {Name: "s_abs_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SAbsdiffI32:             {Name: "s_absdiff_i32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero, twin: SAbsdiffI32},
	SBcnt0I32B32:            {Name: "s_bcnt0_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SBcnt1I32B32:            {Name: "s_bcnt1_i32_b32", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SBcnt0I32B64:            {Name: "s_bcnt0_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SBcnt1I32B64:            {Name: "s_bcnt1_i32_b64", Format: SOP, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, NotVGPR, false}}, Traits: WritesSCC | SCCIsNonZero},
	SMovkI32:                {Name: "s_movk_i32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B16, Encoded, false}}},
	SAddkI32:                {Name: "s_addk_i32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B16, Encoded, false}, {B32, SGPR, false}}, Traits: Tied | WritesSCC, spellings: []spelling{{0x40, false, "s_addk_co_i32"}}},
	SMulkI32:                {Name: "s_mulk_i32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B16, Encoded, false}, {B32, SGPR, false}}, Traits: Tied},
	SCmpkEqI32:              {Name: "s_cmpk_eq_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC},
	SCmpkLgI32:              {Name: "s_cmpk_lg_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC},
	SCmpkGtI32:              {Name: "s_cmpk_gt_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC},
	SCmpkGeI32:              {Name: "s_cmpk_ge_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC},
	SCmpkLtI32:              {Name: "s_cmpk_lt_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC},
	SCmpkLeI32:              {Name: "s_cmpk_le_i32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC},
	SCmpkEqU32:              {Name: "s_cmpk_eq_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant},
	SCmpkLgU32:              {Name: "s_cmpk_lg_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant},
	SCmpkGtU32:              {Name: "s_cmpk_gt_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant},
	SCmpkGeU32:              {Name: "s_cmpk_ge_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant},
	SCmpkLtU32:              {Name: "s_cmpk_lt_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant},
	SCmpkLeU32:              {Name: "s_cmpk_le_u32", Format: SOPK, on: 0x3f, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: WritesSCC | UnsignedConstant},
	SGetregB32:              {Name: "s_getreg_b32", Format: SOPK, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{HardwareField, Encoded, false}}, Traits: SideEffects},
	SSetregB32:              {Name: "s_setreg_b32", Format: SOPK, on: 0x7f, Sources: []Slot{{HardwareField, Encoded, false}, {B32, SGPR, false}}, Traits: SideEffects},
	SSetregImm32B32:         {Name: "s_setreg_imm32_b32", Format: SOPK, on: 0x7f, Sources: []Slot{{HardwareField, Encoded, false}, {B32, Encoded, false}}, Traits: SideEffects},
	SWaitcntVscnt:           {Name: "s_waitcnt_vscnt", Format: SOPK, on: 0x30, Sources: []Slot{{B32, SGPR, false}, {B16, Encoded, false}}, Traits: SideEffects},
	SBranch:                 {Name: "s_branch", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches | Ends},
	SCbranchScc0:            {Name: "s_cbranch_scc0", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches | ReadsSCC},
	SCbranchScc1:            {Name: "s_cbranch_scc1", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches | ReadsSCC},
	SCbranchVccz:            {Name: "s_cbranch_vccz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}, {Mask, SGPR, true}}, Traits: SideEffects | Branches},
	SCbranchVccnz:           {Name: "s_cbranch_vccnz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}, {Mask, SGPR, true}}, Traits: SideEffects | Branches},
	SCbranchExecz:           {Name: "s_cbranch_execz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches},
	SCbranchExecnz:          {Name: "s_cbranch_execnz", Format: SOPP, on: 0x7f, Sources: []Slot{{Target, Encoded, false}}, Traits: SideEffects | Branches},
	SEndpgm:                 {Name: "s_endpgm", Format: SOPP, on: 0x7f, Traits: SideEffects | Ends},
	SSetGprIdxOff:           {Name: "s_set_gpr_idx_off", Format: SOPP, on: 0xe, Traits: SideEffects},
	SIcacheInv:              {Name: "s_icache_inv", Format: SOPP, on: 0x7f, Traits: SideEffects},
	SBarrier:                {Name: "s_barrier", Format: SOPP, on: 0x3f, Traits: SideEffects},
	SBarrierSignal:          {Name: "s_barrier_signal", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SBarrierWait:            {Name: "s_barrier_wait", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitLoadcnt:            {Name: "s_wait_loadcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitStorecnt:           {Name: "s_wait_storecnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitDscnt:              {Name: "s_wait_dscnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitKmcnt:              {Name: "s_wait_kmcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitExpcnt:             {Name: "s_wait_expcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitSamplecnt:          {Name: "s_wait_samplecnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitBvhcnt:             {Name: "s_wait_bvhcnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitLoadcntDscnt:       {Name: "s_wait_loadcnt_dscnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitStorecntDscnt:      {Name: "s_wait_storecnt_dscnt", Format: SOPP, on: 0x40, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SNop:                    {Name: "s_nop", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SSleep:                  {Name: "s_sleep", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	STrap:                   {Name: "s_trap", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SSetprio:                {Name: "s_setprio", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SSethalt:                {Name: "s_sethalt", Format: SOPP, on: 0x7f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SSendmsg:                {Name: "s_sendmsg", Format: SOPP, on: 0x7f, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects | ReadsM0},
	SSendmsghalt:            {Name: "s_sendmsghalt", Format: SOPP, on: 0x7f, Sources: []Slot{{Message, Encoded, false}}, Traits: SideEffects | ReadsM0},
	SWaitcntGiven:           {Name: "s_waitcnt_given", Format: SOPP, on: 0x3f, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, spellings: []spelling{{0x7f, false, "s_waitcnt"}}},
	SWaitcnt:                {Name: "s_waitcnt", Format: SOPP, on: 0x3f, Traits: SideEffects, Payload: mir.PayloadKind(WaitCounts)},
	SDenormMode:             {Name: "s_denorm_mode", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SRoundMode:              {Name: "s_round_mode", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SClause:                 {Name: "s_clause", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects},
	SWaitcntDepctr:          {Name: "s_waitcnt_depctr", Format: SOPP, on: 0x70, Sources: []Slot{{B16, Encoded, false}}, Traits: SideEffects, spellings: []spelling{{0x40, false, "s_wait_alu"}}},
	SDelayAlu:               {Name: "s_delay_alu", Format: SOPP, on: 0x60, Traits: SideEffects, Payload: mir.PayloadKind(Delays)},
	SLoadDword:              {Name: "s_load_dword", Format: SMEM, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b32"}}},
	SLoadDwordx2:            {Name: "s_load_dwordx2", Format: SMEM, on: 0x7f, Defs: []Slot{{B64, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b64"}}},
	SLoadU8:                 {Name: "s_load_u8", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset)},
	SLoadI8:                 {Name: "s_load_i8", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset)},
	SLoadU16:                {Name: "s_load_u16", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset)},
	SLoadI16:                {Name: "s_load_i16", Format: SMEM, on: 0x40, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset)},
	SLoadB96:                {Name: "s_load_b96", Format: SMEM, on: 0x40, Defs: []Slot{{B96, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset)},
	SLoadDwordx4:            {Name: "s_load_dwordx4", Format: SMEM, on: 0x7f, Defs: []Slot{{B128, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b128"}}},
	SLoadDwordx8:            {Name: "s_load_dwordx8", Format: SMEM, on: 0x7f, Defs: []Slot{{B256, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b256"}}},
	SLoadDwordx16:           {Name: "s_load_dwordx16", Format: SMEM, on: 0x7f, Defs: []Slot{{B512, SGPR, false}}, Sources: []Slot{{B64, SGPR, false}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "s_load_b512"}}},
	SMemtime:                {Name: "s_memtime", Format: SMEM, on: 0x1f, Defs: []Slot{{B64, SGPR, false}}, Traits: SideEffects, Payload: mir.PayloadKind(ByteOffset)},
	SMemrealtime:            {Name: "s_memrealtime", Format: SMEM, on: 0x1e, Defs: []Slot{{B64, SGPR, false}}, Traits: SideEffects, Payload: mir.PayloadKind(ByteOffset)},
	SDcacheInv:              {Name: "s_dcache_inv", Format: SMEM, on: 0x7f, Traits: SideEffects, Payload: mir.PayloadKind(ByteOffset)},
	VMovB32:                 {Name: "v_mov_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, Traits: DualX | DualY, short: 0x7f},
	VNotB32:                 {Name: "v_not_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VBfrevB32:               {Name: "v_bfrev_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VFfbhU32:                {Name: "v_ffbh_u32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_clz_i32_u32"}}},
	VFfblB32:                {Name: "v_ffbl_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_ctz_i32_b32"}}},
	VFfbhI32:                {Name: "v_ffbh_i32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_cls_i32"}}},
	VReadfirstlaneB32:       {Name: "v_readfirstlane_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, short: 0x7f},
	VMovB64:                 {Name: "v_mov_b64", Format: VOP1, on: 0x8, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}}, short: 0x7f},
	VNop:                    {Name: "v_nop", Format: VOP1, on: 0x7f, Traits: OneEncoding, short: 0x7f},
	VPermlane64B32:          {Name: "v_permlane64_b32", Format: VOP1, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, short: 0x7f},
	VMovB32Dpp:              {Name: "v_mov_b32_dpp", Format: VOP1, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, Payload: mir.PayloadKind(LanePattern), short: 0x7f},
	VUpdateB32Dpp:           {Name: "v_update_b32_dpp", Format: VOP1, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes | Tied, Payload: mir.PayloadKind(LanePattern), short: 0x7f, spellings: []spelling{{0x7e, false, "v_mov_b32_dpp"}}},
	VMovB32Dpp8:             {Name: "v_mov_b32_dpp8", Format: VOP1, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: OneEncoding | CrossesLanes, Payload: mir.PayloadKind(LanePicks), short: 0x7f, spellings: []spelling{{0x70, false, "v_mov_b32_dpp"}}},
	VMovrelsB32:             {Name: "v_movrels_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{Array, VGPR, false}}, Traits: OneEncoding | SideEffects, short: 0x7f, spellings: []spelling{{0xe, false, "v_mov_b32"}}},
	VMovreldB32:             {Name: "v_movreld_b32", Format: VOP1, on: 0x7f, Defs: []Slot{{Array, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {Array, VGPR, false}}, Traits: OneEncoding | SideEffects | Tied, short: 0x7f, spellings: []spelling{{0xe, false, "v_mov_b32"}}},
	VSwapB32:                {Name: "v_swap_b32", Format: VOP1, on: 0x7e, Defs: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: OneEncoding, Rate: HalfRate, short: 0x7f},
	VFractF32:               {Name: "v_fract_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VTruncF32:               {Name: "v_trunc_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VCeilF32:                {Name: "v_ceil_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VRndneF32:               {Name: "v_rndne_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VFloorF32:               {Name: "v_floor_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VFrexpMantF32:           {Name: "v_frexp_mant_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VFractF64:               {Name: "v_fract_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VTruncF64:               {Name: "v_trunc_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VCeilF64:                {Name: "v_ceil_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VRndneF64:               {Name: "v_rndne_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VFloorF64:               {Name: "v_floor_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VFrexpMantF64:           {Name: "v_frexp_mant_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VFractF16:               {Name: "v_fract_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VTruncF16:               {Name: "v_trunc_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VCeilF16:                {Name: "v_ceil_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VRndneF16:               {Name: "v_rndne_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VFloorF16:               {Name: "v_floor_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VFrexpMantF16:           {Name: "v_frexp_mant_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VExpF32:                 {Name: "v_exp_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VLogF32:                 {Name: "v_log_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRcpF32:                 {Name: "v_rcp_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRcpIflagF32:            {Name: "v_rcp_iflag_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRsqF32:                 {Name: "v_rsq_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VSqrtF32:                {Name: "v_sqrt_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VSinF32:                 {Name: "v_sin_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VCosF32:                 {Name: "v_cos_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VExpF16:                 {Name: "v_exp_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VLogF16:                 {Name: "v_log_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRcpF16:                 {Name: "v_rcp_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRsqF16:                 {Name: "v_rsq_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VSqrtF16:                {Name: "v_sqrt_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VSinF16:                 {Name: "v_sin_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VCosF16:                 {Name: "v_cos_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRcpF64:                 {Name: "v_rcp_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Traits: Transcendental, Rate: DoubleRate, short: 0x7f},
	VRsqF64:                 {Name: "v_rsq_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Traits: Transcendental, Rate: DoubleRate, short: 0x7f},
	VSqrtF64:                {Name: "v_sqrt_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Traits: Transcendental, Rate: DoubleRate, short: 0x7f},
	VRcpLegacyF32:           {Name: "v_rcp_legacy_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRsqLegacyF32:           {Name: "v_rsq_legacy_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VRsqClampF32:            {Name: "v_rsq_clamp_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VLogClampF32:            {Name: "v_log_clamp_f32", Format: VOP1, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Traits: Transcendental, Rate: QuarterRate, short: 0x7f},
	VFrexpExpI32F32:         {Name: "v_frexp_exp_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VFrexpExpI32F64:         {Name: "v_frexp_exp_i32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VFrexpExpI16F16:         {Name: "v_frexp_exp_i16_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VCvtF32I32:              {Name: "v_cvt_f32_i32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VCvtF32U32:              {Name: "v_cvt_f32_u32", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VCvtF32Ubyte0:           {Name: "v_cvt_f32_ubyte0", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VCvtF32Ubyte1:           {Name: "v_cvt_f32_ubyte1", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VCvtF32Ubyte2:           {Name: "v_cvt_f32_ubyte2", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VCvtF32Ubyte3:           {Name: "v_cvt_f32_ubyte3", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VCvtOffF32I4:            {Name: "v_cvt_off_f32_i4", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, short: 0x7f},
	VCvtI32F32:              {Name: "v_cvt_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VCvtU32F32:              {Name: "v_cvt_u32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VCvtFlrI32F32:           {Name: "v_cvt_flr_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_cvt_floor_i32_f32"}}},
	VCvtRpiI32F32:           {Name: "v_cvt_rpi_i32_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f, spellings: []spelling{{0x60, false, "v_cvt_nearest_i32_f32"}}},
	VCvtF64I32:              {Name: "v_cvt_f64_i32", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VCvtF64U32:              {Name: "v_cvt_f64_u32", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{B32, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VCvtI32F64:              {Name: "v_cvt_i32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VCvtU32F64:              {Name: "v_cvt_u32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VCvtF32F64:              {Name: "v_cvt_f32_f64", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F64, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VCvtF64F32:              {Name: "v_cvt_f64_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VCvtF16F32:              {Name: "v_cvt_f16_f32", Format: VOP1, on: 0x7f, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F32, Any, false}}, short: 0x7f},
	VCvtF32F16:              {Name: "v_cvt_f32_f16", Format: VOP1, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VCvtF16I16:              {Name: "v_cvt_f16_i16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{B16, Any, false}}, short: 0x7f},
	VCvtF16U16:              {Name: "v_cvt_f16_u16", Format: VOP1, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{B16, Any, false}}, short: 0x7f},
	VCvtI16F16:              {Name: "v_cvt_i16_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VCvtU16F16:              {Name: "v_cvt_u16_f16", Format: VOP1, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{F16, Any, false}}, short: 0x7f},
	VCndmaskB32:             {Name: "v_cndmask_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {Mask, SGPR, false}}, Traits: DualX | DualY, short: 0x7f},
	VAddU32:                 {Name: "v_add_u32", Format: VOP2, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates | DualY, twin: VAddU32, short: 0x7f, spellings: []spelling{{0x70, false, "v_add_nc_u32"}}},
	VSubU32:                 {Name: "v_sub_u32", Format: VOP2, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, twin: VSubrevU32, short: 0x7f, spellings: []spelling{{0x70, false, "v_sub_nc_u32"}}},
	VSubrevU32:              {Name: "v_subrev_u32", Format: VOP2, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, twin: VSubU32, short: 0x7f, spellings: []spelling{{0x70, false, "v_subrev_nc_u32"}}},
	VAddCoU32:               {Name: "v_add_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VAddCoU32, short: 0xf, spellings: []spelling{{0x1, false, "v_add_i32"}}},
	VSubCoU32:               {Name: "v_sub_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VSubrevCoU32, short: 0xf, spellings: []spelling{{0x1, false, "v_sub_i32"}}},
	VSubrevCoU32:            {Name: "v_subrev_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VSubCoU32, short: 0xf, spellings: []spelling{{0x1, false, "v_subrev_i32"}}},
	VAddcCoU32:              {Name: "v_addc_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {Mask, SGPR, false}}, twin: VAddcCoU32, short: 0x7f, spellings: []spelling{{0x1, false, "v_addc_u32"}, {0x70, false, "v_add_co_ci_u32"}}},
	VSubbCoU32:              {Name: "v_subb_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {Mask, SGPR, false}}, twin: VSubbrevCoU32, short: 0x7f, spellings: []spelling{{0x1, false, "v_subb_u32"}, {0x70, false, "v_sub_co_ci_u32"}}},
	VSubbrevCoU32:           {Name: "v_subbrev_co_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {Mask, SGPR, false}}, twin: VSubbCoU32, short: 0x7f, spellings: []spelling{{0x1, false, "v_subbrev_u32"}, {0x70, false, "v_subrev_co_ci_u32"}}},
	VAndB32:                 {Name: "v_and_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: DualY, twin: VAndB32, short: 0x7f},
	VOrB32:                  {Name: "v_or_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VOrB32, short: 0x7f},
	VXorB32:                 {Name: "v_xor_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VXorB32, short: 0x7f},
	VXnorB32:                {Name: "v_xnor_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VXnorB32, short: 0x7f, needs: FMAC},
	VMinI32:                 {Name: "v_min_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMinI32, short: 0x7f},
	VMinU32:                 {Name: "v_min_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMinU32, short: 0x7f},
	VMaxI32:                 {Name: "v_max_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMaxI32, short: 0x7f},
	VMaxU32:                 {Name: "v_max_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMaxU32, short: 0x7f},
	VMulI32I24:              {Name: "v_mul_i32_i24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulI32I24, short: 0x7f},
	VMulU32U24:              {Name: "v_mul_u32_u24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulU32U24, short: 0x7f},
	VMulHiI32I24:            {Name: "v_mul_hi_i32_i24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulHiI32I24, short: 0x7f},
	VMulHiU32U24:            {Name: "v_mul_hi_u32_u24", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VMulHiU32U24, short: 0x7f},
	VLshlrevB32:             {Name: "v_lshlrev_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: DualY, twin: VLshlB32, short: 0x7f},
	VLshrrevB32:             {Name: "v_lshrrev_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VLshrB32, short: 0x7f},
	VAshrrevI32:             {Name: "v_ashrrev_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VAshrI32, short: 0x7f},
	VLshlB32:                {Name: "v_lshl_b32", Format: VOP2, on: 0x1, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VLshlrevB32, short: 0x7f},
	VLshrB32:                {Name: "v_lshr_b32", Format: VOP2, on: 0x1, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VLshrrevB32, short: 0x7f},
	VAshrI32:                {Name: "v_ashr_i32", Format: VOP2, on: 0x1, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VAshrrevI32, short: 0x7f},
	VBfmB32:                 {Name: "v_bfm_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1},
	VBcntU32B32:             {Name: "v_bcnt_u32_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1},
	VMbcntLoU32B32:          {Name: "v_mbcnt_lo_u32_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1},
	VMbcntHiU32B32:          {Name: "v_mbcnt_hi_u32_b32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1},
	VAddF32:                 {Name: "v_add_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VAddF32, short: 0x7f},
	VMulF32:                 {Name: "v_mul_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMulF32, short: 0x7f},
	VMinF32:                 {Name: "v_min_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMinF32, short: 0x7f, spellings: []spelling{{0x40, false, "v_min_num_f32"}}},
	VMaxF32:                 {Name: "v_max_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMaxF32, short: 0x7f, spellings: []spelling{{0x40, false, "v_max_num_f32"}}},
	VMulLegacyF32:           {Name: "v_mul_legacy_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VMulLegacyF32, short: 0x73, spellings: []spelling{{0x60, false, "v_mul_dx9_zero_f32"}}},
	VSubF32:                 {Name: "v_sub_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VSubrevF32, short: 0x7f},
	VSubrevF32:              {Name: "v_subrev_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, Traits: DualX | DualY, twin: VSubF32, short: 0x7f},
	VMinLegacyF32:           {Name: "v_min_legacy_f32", Format: VOP2, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x7f},
	VMaxLegacyF32:           {Name: "v_max_legacy_f32", Format: VOP2, on: 0x1, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x7f},
	VLdexpF32:               {Name: "v_ldexp_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {B32, Any, false}}, short: 0x1},
	VCvtPkrtzF16F32:         {Name: "v_cvt_pkrtz_f16_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x71, spellings: []spelling{{0x60, false, "v_cvt_pk_rtz_f16_f32"}}},
	VCvtPknormI16F32:        {Name: "v_cvt_pknorm_i16_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x1, spellings: []spelling{{0x60, false, "v_cvt_pk_norm_i16_f32"}}},
	VCvtPknormU16F32:        {Name: "v_cvt_pknorm_u16_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, short: 0x1, spellings: []spelling{{0x60, false, "v_cvt_pk_norm_u16_f32"}}},
	VCvtPkU16U32:            {Name: "v_cvt_pk_u16_u32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1},
	VCvtPkI16I32:            {Name: "v_cvt_pk_i16_i32", Format: VOP2, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, short: 0x1},
	VAddF16:                 {Name: "v_add_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VAddF16, short: 0x7f},
	VMulF16:                 {Name: "v_mul_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMulF16, short: 0x7f},
	VMinF16:                 {Name: "v_min_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMinF16, short: 0x7f, spellings: []spelling{{0x40, false, "v_min_num_f16"}}},
	VMaxF16:                 {Name: "v_max_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMaxF16, short: 0x7f, spellings: []spelling{{0x40, false, "v_max_num_f16"}}},
	VSubF16:                 {Name: "v_sub_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VSubrevF16, short: 0x7f},
	VSubrevF16:              {Name: "v_subrev_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VSubF16, short: 0x7f},
	VLdexpF16:               {Name: "v_ldexp_f16", Format: VOP2, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {B16, Any, false}}, short: 0x7f},
	VAddU16:                 {Name: "v_add_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VAddU16, short: 0xe, spellings: []spelling{{0x70, false, "v_add_nc_u16"}}},
	VSubU16:                 {Name: "v_sub_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VSubrevU16, short: 0xe, spellings: []spelling{{0x70, false, "v_sub_nc_u16"}}},
	VSubrevU16:              {Name: "v_subrev_u16", Format: VOP2, on: 0xe, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VSubU16, short: 0x7f},
	VMulLoU16:               {Name: "v_mul_lo_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMulLoU16, short: 0xe},
	VMinU16:                 {Name: "v_min_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMinU16, short: 0xe},
	VMinI16:                 {Name: "v_min_i16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMinI16, short: 0xe},
	VMaxU16:                 {Name: "v_max_u16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMaxU16, short: 0xe},
	VMaxI16:                 {Name: "v_max_i16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VMaxI16, short: 0xe},
	VLshlrevB16:             {Name: "v_lshlrev_b16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, short: 0xe},
	VLshrrevB16:             {Name: "v_lshrrev_b16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, short: 0xe},
	VAshrrevI16:             {Name: "v_ashrrev_i16", Format: VOP2, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, short: 0xe},
	VMacF32:                 {Name: "v_mac_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, VGPR, false}}, Traits: Tied, twin: VMacF32, short: 0x7f, needs: MadF32},
	VMadakF32:               {Name: "v_madak_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, VGPR, false}, {F32, Encoded, false}}, Traits: OneEncoding, short: 0x7f, needs: MadF32},
	VMadmkF32:               {Name: "v_madmk_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Encoded, false}, {F32, VGPR, false}}, Traits: OneEncoding, short: 0x7f, needs: MadF32},
	VFmacF32:                {Name: "v_fmac_f32", Format: VOP2, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, VGPR, false}}, Traits: Tied | DualX | DualY, twin: VFmacF32, short: 0x7f, needs: FMAC},
	VFmaakF32:               {Name: "v_fmaak_f32", Format: VOP2, on: 0x78, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, VGPR, false}, {F32, Encoded, false}}, Traits: OneEncoding | DualX | DualY, short: 0x7f},
	VFmamkF32:               {Name: "v_fmamk_f32", Format: VOP2, on: 0x78, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Encoded, false}, {F32, VGPR, false}}, Traits: OneEncoding | DualX | DualY, short: 0x7f},
	VMacF16:                 {Name: "v_mac_f16", Format: VOP2, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, VGPR, false}}, Traits: Tied, twin: VMacF16, short: 0x7f},
	VMadakF16:               {Name: "v_madak_f16", Format: VOP2, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, VGPR, false}, {F16, Encoded, false}}, Traits: OneEncoding, short: 0x7f},
	VMadmkF16:               {Name: "v_madmk_f16", Format: VOP2, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Encoded, false}, {F16, VGPR, false}}, Traits: OneEncoding, short: 0x7f},
	VFmacF16:                {Name: "v_fmac_f16", Format: VOP2, on: 0x70, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, VGPR, false}}, Traits: Tied, twin: VFmacF16, short: 0x7f},
	VFmaakF16:               {Name: "v_fmaak_f16", Format: VOP2, on: 0x70, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, VGPR, false}, {F16, Encoded, false}}, Traits: OneEncoding, short: 0x7f},
	VFmamkF16:               {Name: "v_fmamk_f16", Format: VOP2, on: 0x70, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Encoded, false}, {F16, VGPR, false}}, Traits: OneEncoding, short: 0x7f},
	VCmpLtF16:               {Name: "v_cmp_lt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpGtF16, short: 0x7f},
	VCmpEqF16:               {Name: "v_cmp_eq_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpEqF16, short: 0x7f},
	VCmpLeF16:               {Name: "v_cmp_le_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpGeF16, short: 0x7f},
	VCmpGtF16:               {Name: "v_cmp_gt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpLtF16, short: 0x7f},
	VCmpLgF16:               {Name: "v_cmp_lg_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpLgF16, short: 0x7f},
	VCmpGeF16:               {Name: "v_cmp_ge_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpLeF16, short: 0x7f},
	VCmpOF16:                {Name: "v_cmp_o_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpOF16, short: 0x7f},
	VCmpUF16:                {Name: "v_cmp_u_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpUF16, short: 0x7f},
	VCmpNgeF16:              {Name: "v_cmp_nge_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNleF16, short: 0x7f},
	VCmpNlgF16:              {Name: "v_cmp_nlg_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNlgF16, short: 0x7f},
	VCmpNgtF16:              {Name: "v_cmp_ngt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNltF16, short: 0x7f},
	VCmpNleF16:              {Name: "v_cmp_nle_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNgeF16, short: 0x7f},
	VCmpNeqF16:              {Name: "v_cmp_neq_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNeqF16, short: 0x7f},
	VCmpNltF16:              {Name: "v_cmp_nlt_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VCmpNgtF16, short: 0x7f},
	VCmpLtF32:               {Name: "v_cmp_lt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpGtF32, short: 0x7f},
	VCmpEqF32:               {Name: "v_cmp_eq_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpEqF32, short: 0x7f},
	VCmpLeF32:               {Name: "v_cmp_le_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpGeF32, short: 0x7f},
	VCmpGtF32:               {Name: "v_cmp_gt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpLtF32, short: 0x7f},
	VCmpLgF32:               {Name: "v_cmp_lg_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpLgF32, short: 0x7f},
	VCmpGeF32:               {Name: "v_cmp_ge_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpLeF32, short: 0x7f},
	VCmpOF32:                {Name: "v_cmp_o_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpOF32, short: 0x7f},
	VCmpUF32:                {Name: "v_cmp_u_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpUF32, short: 0x7f},
	VCmpNgeF32:              {Name: "v_cmp_nge_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNleF32, short: 0x7f},
	VCmpNlgF32:              {Name: "v_cmp_nlg_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNlgF32, short: 0x7f},
	VCmpNgtF32:              {Name: "v_cmp_ngt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNltF32, short: 0x7f},
	VCmpNleF32:              {Name: "v_cmp_nle_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNgeF32, short: 0x7f},
	VCmpNeqF32:              {Name: "v_cmp_neq_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNeqF32, short: 0x7f},
	VCmpNltF32:              {Name: "v_cmp_nlt_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VCmpNgtF32, short: 0x7f},
	VCmpLtF64:               {Name: "v_cmp_lt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpGtF64, short: 0x7f},
	VCmpEqF64:               {Name: "v_cmp_eq_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpEqF64, short: 0x7f},
	VCmpLeF64:               {Name: "v_cmp_le_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpGeF64, short: 0x7f},
	VCmpGtF64:               {Name: "v_cmp_gt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpLtF64, short: 0x7f},
	VCmpLgF64:               {Name: "v_cmp_lg_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpLgF64, short: 0x7f},
	VCmpGeF64:               {Name: "v_cmp_ge_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpLeF64, short: 0x7f},
	VCmpOF64:                {Name: "v_cmp_o_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpOF64, short: 0x7f},
	VCmpUF64:                {Name: "v_cmp_u_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpUF64, short: 0x7f},
	VCmpNgeF64:              {Name: "v_cmp_nge_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNleF64, short: 0x7f},
	VCmpNlgF64:              {Name: "v_cmp_nlg_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNlgF64, short: 0x7f},
	VCmpNgtF64:              {Name: "v_cmp_ngt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNltF64, short: 0x7f},
	VCmpNleF64:              {Name: "v_cmp_nle_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNgeF64, short: 0x7f},
	VCmpNeqF64:              {Name: "v_cmp_neq_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNeqF64, short: 0x7f},
	VCmpNltF64:              {Name: "v_cmp_nlt_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VCmpNgtF64, short: 0x7f},
	VCmpLtI16:               {Name: "v_cmp_lt_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGtI16, short: 0x7f},
	VCmpLtU16:               {Name: "v_cmp_lt_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGtU16, short: 0x7f},
	VCmpEqI16:               {Name: "v_cmp_eq_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpEqI16, short: 0x7f},
	VCmpEqU16:               {Name: "v_cmp_eq_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpEqU16, short: 0x7f},
	VCmpLeI16:               {Name: "v_cmp_le_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGeI16, short: 0x7f},
	VCmpLeU16:               {Name: "v_cmp_le_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpGeU16, short: 0x7f},
	VCmpGtI16:               {Name: "v_cmp_gt_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLtI16, short: 0x7f},
	VCmpGtU16:               {Name: "v_cmp_gt_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLtU16, short: 0x7f},
	VCmpNeI16:               {Name: "v_cmp_ne_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpNeI16, short: 0x7f},
	VCmpNeU16:               {Name: "v_cmp_ne_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpNeU16, short: 0x7f},
	VCmpGeI16:               {Name: "v_cmp_ge_i16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLeI16, short: 0x7f},
	VCmpGeU16:               {Name: "v_cmp_ge_u16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VCmpLeU16, short: 0x7f},
	VCmpLtI32:               {Name: "v_cmp_lt_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGtI32, short: 0x7f},
	VCmpLtU32:               {Name: "v_cmp_lt_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGtU32, short: 0x7f},
	VCmpEqI32:               {Name: "v_cmp_eq_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpEqI32, short: 0x7f},
	VCmpEqU32:               {Name: "v_cmp_eq_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpEqU32, short: 0x7f},
	VCmpLeI32:               {Name: "v_cmp_le_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGeI32, short: 0x7f},
	VCmpLeU32:               {Name: "v_cmp_le_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpGeU32, short: 0x7f},
	VCmpGtI32:               {Name: "v_cmp_gt_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLtI32, short: 0x7f},
	VCmpGtU32:               {Name: "v_cmp_gt_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLtU32, short: 0x7f},
	VCmpNeI32:               {Name: "v_cmp_ne_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpNeI32, short: 0x7f},
	VCmpNeU32:               {Name: "v_cmp_ne_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpNeU32, short: 0x7f},
	VCmpGeI32:               {Name: "v_cmp_ge_i32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLeI32, short: 0x7f},
	VCmpGeU32:               {Name: "v_cmp_ge_u32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, twin: VCmpLeU32, short: 0x7f},
	VCmpLtI64:               {Name: "v_cmp_lt_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGtI64, short: 0x7f},
	VCmpLtU64:               {Name: "v_cmp_lt_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGtU64, short: 0x7f},
	VCmpEqI64:               {Name: "v_cmp_eq_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpEqI64, short: 0x7f},
	VCmpEqU64:               {Name: "v_cmp_eq_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpEqU64, short: 0x7f},
	VCmpLeI64:               {Name: "v_cmp_le_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGeI64, short: 0x7f},
	VCmpLeU64:               {Name: "v_cmp_le_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpGeU64, short: 0x7f},
	VCmpGtI64:               {Name: "v_cmp_gt_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLtI64, short: 0x7f},
	VCmpGtU64:               {Name: "v_cmp_gt_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLtU64, short: 0x7f},
	VCmpNeI64:               {Name: "v_cmp_ne_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpNeI64, short: 0x7f},
	VCmpNeU64:               {Name: "v_cmp_ne_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpNeU64, short: 0x7f},
	VCmpGeI64:               {Name: "v_cmp_ge_i64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLeI64, short: 0x7f},
	VCmpGeU64:               {Name: "v_cmp_ge_u64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{B64, Any, false}, {B64, Any, false}}, Rate: HalfRate, twin: VCmpLeU64, short: 0x7f},
	VCmpClassF16:            {Name: "v_cmp_class_f16", Format: VOPC, on: 0x7e, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F16, Any, false}, {B16, Any, false}}, short: 0x7f},
	VCmpClassF32:            {Name: "v_cmp_class_f32", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {B32, Any, false}}, short: 0x7f},
	VCmpClassF64:            {Name: "v_cmp_class_f64", Format: VOPC, on: 0x7f, Defs: []Slot{{Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {B32, Any, false}}, Rate: DoubleRate, short: 0x7f},
	VReadlaneB32:            {Name: "v_readlane_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, SGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, NotVGPR, false}}, Traits: CrossesLanes},
	VWritelaneB32:           {Name: "v_writelane_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, NotVGPR, false}, {B32, NotVGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes | Tied},
	VPermlane16B32:          {Name: "v_permlane16_b32", Format: VOP3, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, NotVGPR, false}, {B32, NotVGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes | Tied, Payload: mir.PayloadKind(Options)},
	VPermlanex16B32:         {Name: "v_permlanex16_b32", Format: VOP3, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, NotVGPR, false}, {B32, NotVGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes | Tied, Payload: mir.PayloadKind(Options)},
	VAccvgprReadB32:         {Name: "v_accvgpr_read_b32", Format: VOP3, on: 0xc, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}},
	VAccvgprWriteB32:        {Name: "v_accvgpr_write_b32", Format: VOP3, on: 0xc, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}},
	VLshlAddU64:             {Name: "v_lshl_add_u64", Format: VOP3, on: 0x8, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B64, Any, false}}},
	VMinimumF16:             {Name: "v_minimum_f16", Format: VOP3, on: 0x40, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMinimumF16},
	VMaximumF16:             {Name: "v_maximum_f16", Format: VOP3, on: 0x40, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}, twin: VMaximumF16},
	VMinimumF32:             {Name: "v_minimum_f32", Format: VOP3, on: 0x40, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VMinimumF32},
	VMaximumF32:             {Name: "v_maximum_f32", Format: VOP3, on: 0x40, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}}, twin: VMaximumF32},
	VMinimumF64:             {Name: "v_minimum_f64", Format: VOP3, on: 0x40, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMinimumF64},
	VMaximumF64:             {Name: "v_maximum_f64", Format: VOP3, on: 0x40, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMaximumF64},
	VCvtF32Fp8:              {Name: "v_cvt_f32_fp8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_f32_fp8_sdwa"}, {0x40, false, "v_cvt_f32_fp8_e64"}}},
	VCvtF32Bf8:              {Name: "v_cvt_f32_bf8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_f32_bf8_sdwa"}, {0x40, false, "v_cvt_f32_bf8_e64"}}},
	VCvtPkF32Fp8:            {Name: "v_cvt_pk_f32_fp8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_pk_f32_fp8_sdwa"}, {0x40, false, "v_cvt_pk_f32_fp8_e64"}}},
	VCvtPkF32Bf8:            {Name: "v_cvt_pk_f32_bf8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Payload: mir.PayloadKind(BytePart), needs: Float8, spellings: []spelling{{0x8, false, "v_cvt_pk_f32_bf8_sdwa"}, {0x40, false, "v_cvt_pk_f32_bf8_e64"}}},
	VCvtPkFp8F32:            {Name: "v_cvt_pk_fp8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8},
	VCvtPkBf8F32:            {Name: "v_cvt_pk_bf8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8},
	VCvtSrFp8F32:            {Name: "v_cvt_sr_fp8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8},
	VCvtSrBf8F32:            {Name: "v_cvt_sr_bf8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, VGPR, false}}, Traits: Tied | WritesPart, Payload: mir.PayloadKind(BytePart), needs: Float8},
	VDot2F16F16:             {Name: "v_dot2_f16_f16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B16, Any, false}}},
	VDot2Bf16Bf16:           {Name: "v_dot2_bf16_bf16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B16, Any, false}}},
	VMulLoU32:               {Name: "v_mul_lo_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Rate: QuarterRate, twin: VMulLoU32},
	VMulHiU32:               {Name: "v_mul_hi_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Rate: QuarterRate, twin: VMulHiU32},
	VMulHiI32:               {Name: "v_mul_hi_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Rate: QuarterRate, twin: VMulHiI32},
	VAddI32:                 {Name: "v_add_i32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, twin: VAddI32, spellings: []spelling{{0x70, false, "v_add_nc_i32"}}},
	VSubI32:                 {Name: "v_sub_i32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}}, Traits: Saturates, spellings: []spelling{{0x70, false, "v_sub_nc_i32"}}},
	VAddI16:                 {Name: "v_add_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, twin: VAddI16, spellings: []spelling{{0x70, false, "v_add_nc_i16"}}},
	VSubI16:                 {Name: "v_sub_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, Traits: Saturates, spellings: []spelling{{0x70, false, "v_sub_nc_i16"}}},
	VAndB16:                 {Name: "v_and_b16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VAndB16},
	VOrB16:                  {Name: "v_or_b16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VOrB16},
	VXorB16:                 {Name: "v_xor_b16", Format: VOP3, on: 0x60, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}}, twin: VXorB16},
	VMadI32I24:              {Name: "v_mad_i32_i24", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMadI32I24},
	VMadU32U24:              {Name: "v_mad_u32_u24", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMadU32U24},
	VMadU64U32:              {Name: "v_mad_u64_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B64, Any, false}}, Rate: QuarterRate, twin: VMadU64U32, spellings: []spelling{{0x40, false, "v_mad_co_u64_u32"}}},
	VMadI64I32:              {Name: "v_mad_i64_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B64, Any, false}}, Rate: QuarterRate, twin: VMadI64I32, spellings: []spelling{{0x40, false, "v_mad_co_i64_i32"}}},
	VMadU16:                 {Name: "v_mad_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMadU16},
	VMadI16:                 {Name: "v_mad_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMadI16},
	VMadU32U16:              {Name: "v_mad_u32_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B32, Any, false}}, twin: VMadU32U16},
	VMadI32I16:              {Name: "v_mad_i32_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B32, Any, false}}, twin: VMadI32I16},
	VBfeU32:                 {Name: "v_bfe_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VBfeI32:                 {Name: "v_bfe_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VBfiB32:                 {Name: "v_bfi_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VAlignbitB32:            {Name: "v_alignbit_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VAlignbyteB32:           {Name: "v_alignbyte_b32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VPermB32:                {Name: "v_perm_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VAdd3U32:                {Name: "v_add3_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VAdd3U32},
	VOr3B32:                 {Name: "v_or3_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VOr3B32},
	VAndOrB32:               {Name: "v_and_or_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VAndOrB32},
	VAddLshlU32:             {Name: "v_add_lshl_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VAddLshlU32},
	VXadU32:                 {Name: "v_xad_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VXadU32},
	VLshlAddU32:             {Name: "v_lshl_add_u32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VLshlOrB32:              {Name: "v_lshl_or_b32", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VXor3B32:                {Name: "v_xor3_b32", Format: VOP3, on: 0x70, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VXor3B32},
	VMin3I32:                {Name: "v_min3_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMin3I32},
	VMin3U32:                {Name: "v_min3_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMin3U32},
	VMax3I32:                {Name: "v_max3_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMax3I32},
	VMax3U32:                {Name: "v_max3_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMax3U32},
	VMed3I32:                {Name: "v_med3_i32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMed3I32},
	VMed3U32:                {Name: "v_med3_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMed3U32},
	VMin3I16:                {Name: "v_min3_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMin3I16},
	VMin3U16:                {Name: "v_min3_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMin3U16},
	VMax3I16:                {Name: "v_max3_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMax3I16},
	VMax3U16:                {Name: "v_max3_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMax3U16},
	VMed3I16:                {Name: "v_med3_i16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMed3I16},
	VMed3U16:                {Name: "v_med3_u16", Format: VOP3, on: 0x7e, Defs: []Slot{{B16, VGPR, false}}, Sources: []Slot{{B16, Any, false}, {B16, Any, false}, {B16, Any, false}}, twin: VMed3U16},
	VMin3F32:                {Name: "v_min3_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, spellings: []spelling{{0x40, false, "v_min3_num_f32"}}},
	VMax3F32:                {Name: "v_max3_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, spellings: []spelling{{0x40, false, "v_max3_num_f32"}}},
	VMed3F32:                {Name: "v_med3_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, spellings: []spelling{{0x40, false, "v_med3_num_f32"}}},
	VMin3F16:                {Name: "v_min3_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, spellings: []spelling{{0x40, false, "v_min3_num_f16"}}},
	VMax3F16:                {Name: "v_max3_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, spellings: []spelling{{0x40, false, "v_max3_num_f16"}}},
	VMed3F16:                {Name: "v_med3_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, spellings: []spelling{{0x40, false, "v_med3_num_f16"}}},
	VMinmaxI32:              {Name: "v_minmax_i32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMinmaxI32},
	VMinmaxU32:              {Name: "v_minmax_u32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMinmaxU32},
	VMaxminI32:              {Name: "v_maxmin_i32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMaxminI32},
	VMaxminU32:              {Name: "v_maxmin_u32", Format: VOP3, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, twin: VMaxminU32},
	VMinmaxF32:              {Name: "v_minmax_f32", Format: VOP3, on: 0x60, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMinmaxF32, spellings: []spelling{{0x40, false, "v_minmax_num_f32"}}},
	VMaxminF32:              {Name: "v_maxmin_f32", Format: VOP3, on: 0x60, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMaxminF32, spellings: []spelling{{0x40, false, "v_maxmin_num_f32"}}},
	VMinmaxF16:              {Name: "v_minmax_f16", Format: VOP3, on: 0x60, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VMinmaxF16, spellings: []spelling{{0x40, false, "v_minmax_num_f16"}}},
	VMaxminF16:              {Name: "v_maxmin_f16", Format: VOP3, on: 0x60, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VMaxminF16, spellings: []spelling{{0x40, false, "v_maxmin_num_f16"}}},
	VLerpU8:                 {Name: "v_lerp_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VSadU8:                  {Name: "v_sad_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VSadHiU8:                {Name: "v_sad_hi_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VSadU16:                 {Name: "v_sad_u16", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VSadU32:                 {Name: "v_sad_u32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VMsadU8:                 {Name: "v_msad_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VQsadPkU16U8:            {Name: "v_qsad_pk_u16_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B64, Any, false}}, Traits: EarlyClobber, Rate: QuarterRate},
	VMqsadPkU16U8:           {Name: "v_mqsad_pk_u16_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B64, Any, false}}, Traits: EarlyClobber, Rate: QuarterRate},
	VMqsadU32U8:             {Name: "v_mqsad_u32_u8", Format: VOP3, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, Any, false}, {B32, Any, false}, {B128, VGPR, false}}, Traits: EarlyClobber, Rate: QuarterRate},
	VLshlrevB64:             {Name: "v_lshlrev_b64", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B64, Any, false}}, Traits: OneScalarSource, Rate: HalfRate, spellings: []spelling{{0x1, true, "v_lshl_b64"}}},
	VLshrrevB64:             {Name: "v_lshrrev_b64", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B64, Any, false}}, Traits: OneScalarSource, Rate: HalfRate, spellings: []spelling{{0x1, true, "v_lshr_b64"}}},
	VAshrrevI64:             {Name: "v_ashrrev_i64", Format: VOP3, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B64, Any, false}}, Traits: OneScalarSource, Rate: HalfRate, spellings: []spelling{{0x1, true, "v_ashr_i64"}}},
	VAddF64:                 {Name: "v_add_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VAddF64},
	VMulF64:                 {Name: "v_mul_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMulF64},
	VMinF64:                 {Name: "v_min_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMinF64, spellings: []spelling{{0x40, false, "v_min_num_f64"}}},
	VMaxF64:                 {Name: "v_max_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VMaxF64, spellings: []spelling{{0x40, false, "v_max_num_f64"}}},
	VLdexpF64:               {Name: "v_ldexp_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {B32, Any, false}}, Rate: DoubleRate},
	VTrigPreopF64:           {Name: "v_trig_preop_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {B32, Any, false}}, Rate: DoubleRate},
	VMadF32:                 {Name: "v_mad_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMadF32, needs: MadF32},
	VMadLegacyF32:           {Name: "v_mad_legacy_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VMadLegacyF32, needs: MadF32},
	VMadF16:                 {Name: "v_mad_f16", Format: VOP3, on: 0xe, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VMadF16},
	VFmaF16:                 {Name: "v_fma_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}, twin: VFmaF16},
	VFmaF32:                 {Name: "v_fma_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VFmaF32},
	VFmaF64:                 {Name: "v_fma_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate, twin: VFmaF64},
	VFmaLegacyF32:           {Name: "v_fma_legacy_f32", Format: VOP3, on: 0x70, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}, twin: VFmaLegacyF32, spellings: []spelling{{0x60, false, "v_fma_dx9_zero_f32"}}},
	VCubeidF32:              {Name: "v_cubeid_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}},
	VCubescF32:              {Name: "v_cubesc_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}},
	VCubetcF32:              {Name: "v_cubetc_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}},
	VCubemaF32:              {Name: "v_cubema_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}},
	VDivScaleF32:            {Name: "v_div_scale_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}},
	VDivScaleF64:            {Name: "v_div_scale_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}, {Mask, SGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate},
	VDivFmasF32:             {Name: "v_div_fmas_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}, {Mask, SGPR, false}}, Traits: ImpliesVCC},
	VDivFmasF64:             {Name: "v_div_fmas_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}, {Mask, SGPR, false}}, Traits: ImpliesVCC, Rate: DoubleRate},
	VDivFixupF16:            {Name: "v_div_fixup_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{F16, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F16, Any, false}}},
	VDivFixupF32:            {Name: "v_div_fixup_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {F32, Any, false}, {F32, Any, false}}},
	VDivFixupF64:            {Name: "v_div_fixup_f64", Format: VOP3, on: 0x7f, Defs: []Slot{{F64, VGPR, false}}, Sources: []Slot{{F64, Any, false}, {F64, Any, false}, {F64, Any, false}}, Rate: DoubleRate},
	VPackB32F16:             {Name: "v_pack_b32_f16", Format: VOP3, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}}},
	VCvtPkU8F32:             {Name: "v_cvt_pk_u8_f32", Format: VOP3, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{F32, Any, false}, {B32, Any, false}, {B32, Any, false}}},
	VPkAddF16:               {Name: "v_pk_add_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkAddF16},
	VPkMulF16:               {Name: "v_pk_mul_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMulF16},
	VPkMinF16:               {Name: "v_pk_min_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMinF16, spellings: []spelling{{0x40, false, "v_pk_min_num_f16"}}},
	VPkMaxF16:               {Name: "v_pk_max_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMaxF16, spellings: []spelling{{0x40, false, "v_pk_max_num_f16"}}},
	VPkFmaF16:               {Name: "v_pk_fma_f16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkFmaF16},
	VPkAddU16:               {Name: "v_pk_add_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkAddU16},
	VPkAddI16:               {Name: "v_pk_add_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkAddI16},
	VPkSubU16:               {Name: "v_pk_sub_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates},
	VPkSubI16:               {Name: "v_pk_sub_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates},
	VPkMulLoU16:             {Name: "v_pk_mul_lo_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMulLoU16},
	VPkMinU16:               {Name: "v_pk_min_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMinU16},
	VPkMinI16:               {Name: "v_pk_min_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMinI16},
	VPkMaxU16:               {Name: "v_pk_max_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMaxU16},
	VPkMaxI16:               {Name: "v_pk_max_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}, twin: VPkMaxI16},
	VPkLshlrevB16:           {Name: "v_pk_lshlrev_b16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}},
	VPkLshrrevB16:           {Name: "v_pk_lshrrev_b16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}},
	VPkAshrrevI16:           {Name: "v_pk_ashrrev_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}}},
	VPkMadU16:               {Name: "v_pk_mad_u16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkMadU16},
	VPkMadI16:               {Name: "v_pk_mad_i16", Format: VOP3P, on: 0x7e, Defs: []Slot{{PackedB16, VGPR, false}}, Sources: []Slot{{PackedB16, Any, false}, {PackedB16, Any, false}, {PackedB16, Any, false}}, Traits: Saturates, twin: VPkMadI16},
	VPkMinimumF16:           {Name: "v_pk_minimum_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMinimumF16},
	VPkMaximumF16:           {Name: "v_pk_maximum_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{PackedF16, VGPR, false}}, Sources: []Slot{{PackedF16, Any, false}, {PackedF16, Any, false}}, twin: VPkMaximumF16},
	VPkAddF32:               {Name: "v_pk_add_f32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}}},
	VPkMulF32:               {Name: "v_pk_mul_f32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}}},
	VPkFmaF32:               {Name: "v_pk_fma_f32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}, {PackedF32, Any, false}}},
	VPkMovB32:               {Name: "v_pk_mov_b32", Format: VOP3P, on: 0xc, Defs: []Slot{{PackedF32, VGPR, false}}, Sources: []Slot{{PackedF32, Any, false}, {PackedF32, Any, false}}},
	VFmaMixHhf:              {Name: "v_fma_mix_hhf", Format: VOP3P, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F16, Any, false}, {F32, Any, false}}, Traits: Mixed, needs: FMAMix, spellings: []spelling{{0x7e, false, "v_fma_mix_f32"}}},
	VFmaMixHff:              {Name: "v_fma_mix_hff", Format: VOP3P, on: 0x7f, Defs: []Slot{{F32, VGPR, false}}, Sources: []Slot{{F16, Any, false}, {F32, Any, false}, {F32, Any, false}}, Traits: Mixed, needs: FMAMix, spellings: []spelling{{0x7e, false, "v_fma_mix_f32"}}},
	VDot4F32Fp8Fp8:          {Name: "v_dot4_f32_fp8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options)},
	VDot4F32Fp8Bf8:          {Name: "v_dot4_f32_fp8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options)},
	VDot4F32Bf8Fp8:          {Name: "v_dot4_f32_bf8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options)},
	VDot4F32Bf8Bf8:          {Name: "v_dot4_f32_bf8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct, Payload: mir.PayloadKind(Options)},
	VDot2F32F16:             {Name: "v_dot2_f32_f16", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: Dots},
	VDot4U32U8:              {Name: "v_dot4_u32_u8", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: Dots},
	VDot8U32U4:              {Name: "v_dot8_u32_u4", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: Dots},
	VDot2I32I16:             {Name: "v_dot2_i32_i16", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots},
	VDot2U32U16:             {Name: "v_dot2_u32_u16", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots},
	VDot4I32I8:              {Name: "v_dot4_i32_i8", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots},
	VDot8I32I4:              {Name: "v_dot8_i32_i4", Format: VOP3P, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options), needs: OlderDots},
	VDot2F32Bf16:            {Name: "v_dot2_f32_bf16", Format: VOP3P, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options)},
	VDot4I32Iu8:             {Name: "v_dot4_i32_iu8", Format: VOP3P, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options)},
	VDot8I32Iu4:             {Name: "v_dot8_i32_iu4", Format: VOP3P, on: 0x60, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, Any, false}, {B32, Any, false}, {B32, Any, false}}, Traits: DotProduct | Saturates, Payload: mir.PayloadKind(Options)},
	VWmmaF3216x16x16F16:     {Name: "v_wmma_f32_16x16x16_f16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options)},
	VWmmaF3216x16x16Bf16:    {Name: "v_wmma_f32_16x16x16_bf16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options)},
	VWmmaF1616x16x16F16:     {Name: "v_wmma_f16_16x16x16_f16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options)},
	VWmmaBf1616x16x16Bf16:   {Name: "v_wmma_bf16_16x16x16_bf16", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B256, VGPR, false}, {B256, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options)},
	VWmmaI3216x16x16Iu8:     {Name: "v_wmma_i32_16x16x16_iu8", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B128, VGPR, false}, {B128, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options)},
	VWmmaI3216x16x16Iu4:     {Name: "v_wmma_i32_16x16x16_iu4", Format: VOP3P, on: 0x20, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options)},
	VWmma4F3216x16x16F16:    {Name: "v_wmma4_f32_16x16x16_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_f16"}}},
	VWmma4F3216x16x16Bf16:   {Name: "v_wmma4_f32_16x16x16_bf16", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_bf16"}}},
	VWmma4F1616x16x16F16:    {Name: "v_wmma4_f16_16x16x16_f16", Format: VOP3P, on: 0x40, Defs: []Slot{{HalfTile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {HalfTile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f16_16x16x16_f16"}}},
	VWmma4Bf1616x16x16Bf16:  {Name: "v_wmma4_bf16_16x16x16_bf16", Format: VOP3P, on: 0x40, Defs: []Slot{{HalfTile, VGPR, false}}, Sources: []Slot{{HalfTile, VGPR, false}, {HalfTile, VGPR, false}, {HalfTile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_bf16_16x16x16_bf16"}}},
	VWmma4F3216x16x16Fp8Fp8: {Name: "v_wmma4_f32_16x16x16_fp8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_fp8_fp8"}}},
	VWmma4F3216x16x16Fp8Bf8: {Name: "v_wmma4_f32_16x16x16_fp8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_fp8_bf8"}}},
	VWmma4F3216x16x16Bf8Fp8: {Name: "v_wmma4_f32_16x16x16_bf8_fp8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_bf8_fp8"}}},
	VWmma4F3216x16x16Bf8Bf8: {Name: "v_wmma4_f32_16x16x16_bf8_bf8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_f32_16x16x16_bf8_bf8"}}},
	VWmma4I3216x16x16Iu8:    {Name: "v_wmma4_i32_16x16x16_iu8", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_i32_16x16x16_iu8"}}},
	VWmma4I3216x16x32Iu4:    {Name: "v_wmma4_i32_16x16x32_iu4", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{ByteTile, VGPR, false}, {ByteTile, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_i32_16x16x32_iu4"}}},
	VWmma4I3216x16x16Iu4:    {Name: "v_wmma4_i32_16x16x16_iu4", Format: VOP3P, on: 0x40, Defs: []Slot{{Tile, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {Tile, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | Saturates, Payload: mir.PayloadKind(Options), spellings: []spelling{{0x40, false, "v_wmma_i32_16x16x16_iu4"}}},
	VMfmaF3232x32x1f32:      {Name: "v_mfma_f32_32x32x1f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3232x32x2f32:      {Name: "v_mfma_f32_32x32x2f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3216x16x1f32:      {Name: "v_mfma_f32_16x16x1f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaF3216x16x4f32:      {Name: "v_mfma_f32_16x16x4f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaF324x4x1f32:        {Name: "v_mfma_f32_4x4x1f32", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2},
	VMfmaF3232x32x4f16:      {Name: "v_mfma_f32_32x32x4f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3232x32x4bf161k:   {Name: "v_mfma_f32_32x32x4bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3216x16x4f16:      {Name: "v_mfma_f32_16x16x4f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaF3216x16x4bf161k:   {Name: "v_mfma_f32_16x16x4bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaF324x4x4f16:        {Name: "v_mfma_f32_4x4x4f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2},
	VMfmaF324x4x4bf161k:     {Name: "v_mfma_f32_4x4x4bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2},
	VMfmaF3232x32x8f16:      {Name: "v_mfma_f32_32x32x8f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3232x32x8bf161k:   {Name: "v_mfma_f32_32x32x8bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3216x16x16f16:     {Name: "v_mfma_f32_16x16x16f16", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaF3216x16x16bf161k:  {Name: "v_mfma_f32_16x16x16bf16_1k", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied | FasterOn942, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaI3232x32x4i8:       {Name: "v_mfma_i32_32x32x4i8", Format: VOP3P, on: 0xc, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaI3216x16x4i8:       {Name: "v_mfma_i32_16x16x4i8", Format: VOP3P, on: 0xc, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaI324x4x4i8:         {Name: "v_mfma_i32_4x4x4i8", Format: VOP3P, on: 0xc, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2},
	VMfmaF6416x16x4f64:      {Name: "v_mfma_f64_16x16x4f64", Format: VOP3P, on: 0xc, Defs: []Slot{{B256, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B256, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Rate: DoubleRate, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaF644x4x4f64:        {Name: "v_mfma_f64_4x4x4f64", Format: VOP3P, on: 0xc, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Rate: DoubleRate, Payload: mir.PayloadKind(Broadcasts), passes: 4},
	VMfmaF3232x32x2bf16:     {Name: "v_mfma_f32_32x32x2bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B1024, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B1024, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3216x16x2bf16:     {Name: "v_mfma_f32_16x16x2bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaF324x4x2bf16:       {Name: "v_mfma_f32_4x4x2bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 2},
	VMfmaF3232x32x4bf16:     {Name: "v_mfma_f32_32x32x4bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaI3232x32x8i8:       {Name: "v_mfma_i32_32x32x8i8", Format: VOP3P, on: 0x4, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 16},
	VMfmaF3216x16x8bf16:     {Name: "v_mfma_f32_16x16x8bf16", Format: VOP3P, on: 0x4, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaI3216x16x16i8:      {Name: "v_mfma_i32_16x16x16i8", Format: VOP3P, on: 0x4, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaI3232x32x16I8:      {Name: "v_mfma_i32_32x32x16_i8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8},
	VMfmaI3216x16x32I8:      {Name: "v_mfma_i32_16x16x32_i8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4},
	VMfmaF3232x32x4Xf32:     {Name: "v_mfma_f32_32x32x4_xf32", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8},
	VMfmaF3216x16x8Xf32:     {Name: "v_mfma_f32_16x16x8_xf32", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8},
	VMfmaF3232x32x16Fp8Fp8:  {Name: "v_mfma_f32_32x32x16_fp8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8},
	VMfmaF3232x32x16Fp8Bf8:  {Name: "v_mfma_f32_32x32x16_fp8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8},
	VMfmaF3232x32x16Bf8Fp8:  {Name: "v_mfma_f32_32x32x16_bf8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8},
	VMfmaF3232x32x16Bf8Bf8:  {Name: "v_mfma_f32_32x32x16_bf8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B512, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B512, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 8, needs: Float8},
	VMfmaF3216x16x32Fp8Fp8:  {Name: "v_mfma_f32_16x16x32_fp8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8},
	VMfmaF3216x16x32Fp8Bf8:  {Name: "v_mfma_f32_16x16x32_fp8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8},
	VMfmaF3216x16x32Bf8Fp8:  {Name: "v_mfma_f32_16x16x32_bf8_fp8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8},
	VMfmaF3216x16x32Bf8Bf8:  {Name: "v_mfma_f32_16x16x32_bf8_bf8", Format: VOP3P, on: 0x8, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B128, VGPR, false}}, Traits: Matrix | CrossesLanes | Tied, Payload: mir.PayloadKind(Broadcasts), passes: 4, needs: Float8},
	DsReadU8:                {Name: "ds_read_u8", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u8"}}},
	DsReadI8:                {Name: "ds_read_i8", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i8"}}},
	DsReadU16:               {Name: "ds_read_u16", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u16"}}},
	DsReadI16:               {Name: "ds_read_i16", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i16"}}},
	DsReadB32:               {Name: "ds_read_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b32"}}},
	DsReadB64:               {Name: "ds_read_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b64"}}},
	DsReadB96:               {Name: "ds_read_b96", Format: DS, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b96"}}},
	DsReadB128:              {Name: "ds_read_b128", Format: DS, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_b128"}}},
	DsReadU8D16:             {Name: "ds_read_u8_d16", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u8_d16"}}},
	DsReadU8D16Hi:           {Name: "ds_read_u8_d16_hi", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u8_d16_hi"}}},
	DsReadI8D16:             {Name: "ds_read_i8_d16", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i8_d16"}}},
	DsReadI8D16Hi:           {Name: "ds_read_i8_d16_hi", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_i8_d16_hi"}}},
	DsReadU16D16:            {Name: "ds_read_u16_d16", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u16_d16"}}},
	DsReadU16D16Hi:          {Name: "ds_read_u16_d16_hi", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_load_u16_d16_hi"}}},
	DsRead2B32:              {Name: "ds_read2_b32", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_b32"}}},
	DsRead2st64B32:          {Name: "ds_read2st64_b32", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_stride64_b32"}}},
	DsRead2B64:              {Name: "ds_read2_b64", Format: DS, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_b64"}}},
	DsRead2st64B64:          {Name: "ds_read2st64_b64", Format: DS, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_load_2addr_stride64_b64"}}},
	DsWriteB8:               {Name: "ds_write_b8", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b8"}}},
	DsWriteB16:              {Name: "ds_write_b16", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b16"}}},
	DsWriteB32:              {Name: "ds_write_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b32"}}},
	DsWriteB8D16Hi:          {Name: "ds_write_b8_d16_hi", Format: DS, on: 0x7e, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b8_d16_hi"}}},
	DsWriteB16D16Hi:         {Name: "ds_write_b16_d16_hi", Format: DS, on: 0x7e, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b16_d16_hi"}}},
	DsWriteB64:              {Name: "ds_write_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b64"}}},
	DsWriteB96:              {Name: "ds_write_b96", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B96, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b96"}}},
	DsWriteB128:             {Name: "ds_write_b128", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B128, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_store_b128"}}},
	DsWrite2B32:             {Name: "ds_write2_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_b32"}}},
	DsWrite2st64B32:         {Name: "ds_write2st64_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_stride64_b32"}}},
	DsWrite2B64:             {Name: "ds_write2_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_b64"}}},
	DsWrite2st64B64:         {Name: "ds_write2st64_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(OffsetPair), spellings: []spelling{{0x60, false, "ds_store_2addr_stride64_b64"}}},
	DsAddU32:                {Name: "ds_add_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsSubU32:                {Name: "ds_sub_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsRsubU32:               {Name: "ds_rsub_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsIncU32:                {Name: "ds_inc_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsDecU32:                {Name: "ds_dec_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMinU32:                {Name: "ds_min_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMaxU32:                {Name: "ds_max_u32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAddU64:                {Name: "ds_add_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsSubU64:                {Name: "ds_sub_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsRsubU64:               {Name: "ds_rsub_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsIncU64:                {Name: "ds_inc_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsDecU64:                {Name: "ds_dec_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMinU64:                {Name: "ds_min_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMaxU64:                {Name: "ds_max_u64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAddRtnU32:             {Name: "ds_add_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsSubRtnU32:             {Name: "ds_sub_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsRsubRtnU32:            {Name: "ds_rsub_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsIncRtnU32:             {Name: "ds_inc_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsDecRtnU32:             {Name: "ds_dec_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMinRtnU32:             {Name: "ds_min_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMaxRtnU32:             {Name: "ds_max_rtn_u32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAddRtnU64:             {Name: "ds_add_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsSubRtnU64:             {Name: "ds_sub_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsRsubRtnU64:            {Name: "ds_rsub_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsIncRtnU64:             {Name: "ds_inc_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsDecRtnU64:             {Name: "ds_dec_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMinRtnU64:             {Name: "ds_min_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMaxRtnU64:             {Name: "ds_max_rtn_u64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsMinI32:                {Name: "ds_min_i32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_i32"}}},
	DsMinF32:                {Name: "ds_min_f32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_f32"}}},
	DsMaxI32:                {Name: "ds_max_i32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_i32"}}},
	DsMaxF32:                {Name: "ds_max_f32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_f32"}}},
	DsMinI64:                {Name: "ds_min_i64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_i64"}}},
	DsMinF64:                {Name: "ds_min_f64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_f64"}}},
	DsMaxI64:                {Name: "ds_max_i64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_i64"}}},
	DsMaxF64:                {Name: "ds_max_f64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_f64"}}},
	DsMinRtnI32:             {Name: "ds_min_rtn_i32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_rtn_i32"}}},
	DsMinRtnF32:             {Name: "ds_min_rtn_f32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_rtn_f32"}}},
	DsMaxRtnI32:             {Name: "ds_max_rtn_i32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_rtn_i32"}}},
	DsMaxRtnF32:             {Name: "ds_max_rtn_f32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_rtn_f32"}}},
	DsMinRtnI64:             {Name: "ds_min_rtn_i64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_rtn_i64"}}},
	DsMinRtnF64:             {Name: "ds_min_rtn_f64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_min_num_rtn_f64"}}},
	DsMaxRtnI64:             {Name: "ds_max_rtn_i64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_rtn_i64"}}},
	DsMaxRtnF64:             {Name: "ds_max_rtn_f64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "ds_max_num_rtn_f64"}}},
	DsAndB32:                {Name: "ds_and_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsOrB32:                 {Name: "ds_or_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsXorB32:                {Name: "ds_xor_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAndB64:                {Name: "ds_and_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsOrB64:                 {Name: "ds_or_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsXorB64:                {Name: "ds_xor_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAndRtnB32:             {Name: "ds_and_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsOrRtnB32:              {Name: "ds_or_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsXorRtnB32:             {Name: "ds_xor_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsWrxchgRtnB32:          {Name: "ds_wrxchg_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_storexchg_rtn_b32"}}},
	DsAndRtnB64:             {Name: "ds_and_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsOrRtnB64:              {Name: "ds_or_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsXorRtnB64:             {Name: "ds_xor_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsWrxchgRtnB64:          {Name: "ds_wrxchg_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "ds_storexchg_rtn_b64"}}},
	DsAddF32:                {Name: "ds_add_f32", Format: DS, on: 0x7e, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAddRtnF32:             {Name: "ds_add_rtn_f32", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAddF64:                {Name: "ds_add_f64", Format: DS, on: 0xc, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsAddRtnF64:             {Name: "ds_add_rtn_f64", Format: DS, on: 0xc, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsPkAddF16:              {Name: "ds_pk_add_f16", Format: DS, on: 0x48, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsPkAddBf16:             {Name: "ds_pk_add_bf16", Format: DS, on: 0x48, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsPkAddRtnF16:           {Name: "ds_pk_add_rtn_f16", Format: DS, on: 0x48, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsPkAddRtnBf16:          {Name: "ds_pk_add_rtn_bf16", Format: DS, on: 0x48, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	DsCmpstB32:              {Name: "ds_cmpst_b32", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_b32"}}},
	DsCmpstB64:              {Name: "ds_cmpst_b64", Format: DS, on: 0x7f, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_b64"}}},
	DsCmpstRtnB32:           {Name: "ds_cmpst_rtn_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_rtn_b32"}}},
	DsCmpstRtnB64:           {Name: "ds_cmpst_rtn_b64", Format: DS, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, true, "ds_cmpstore_rtn_b64"}}},
	DsSwizzleB32:            {Name: "ds_swizzle_b32", Format: DS, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}}, Traits: CrossesLanes, Payload: mir.PayloadKind(ByteOffset)},
	DsPermuteB32:            {Name: "ds_permute_b32", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes, Payload: mir.PayloadKind(ByteOffset)},
	DsBpermuteB32:           {Name: "ds_bpermute_b32", Format: DS, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, false}, {B32, VGPR, false}}, Traits: CrossesLanes, Payload: mir.PayloadKind(ByteOffset)},
	FlatLoadUbyte:           {Name: "flat_load_ubyte", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_u8"}}},
	FlatLoadSbyte:           {Name: "flat_load_sbyte", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_i8"}}},
	FlatLoadUshort:          {Name: "flat_load_ushort", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_u16"}}},
	FlatLoadSshort:          {Name: "flat_load_sshort", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_i16"}}},
	FlatLoadDword:           {Name: "flat_load_dword", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b32"}}},
	GlobalLoadUbyte:         {Name: "global_load_ubyte", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_u8"}}},
	GlobalLoadSbyte:         {Name: "global_load_sbyte", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_i8"}}},
	GlobalLoadUshort:        {Name: "global_load_ushort", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_u16"}}},
	GlobalLoadSshort:        {Name: "global_load_sshort", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_i16"}}},
	GlobalLoadDword:         {Name: "global_load_dword", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b32"}}},
	ScratchLoadUbyte:        {Name: "scratch_load_ubyte", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_u8"}}},
	ScratchLoadSbyte:        {Name: "scratch_load_sbyte", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_i8"}}},
	ScratchLoadUshort:       {Name: "scratch_load_ushort", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_u16"}}},
	ScratchLoadSshort:       {Name: "scratch_load_sshort", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_i16"}}},
	ScratchLoadDword:        {Name: "scratch_load_dword", Format: Scratch, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b32"}}},
	BufferLoadUbyte:         {Name: "buffer_load_ubyte", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_u8"}}},
	BufferLoadSbyte:         {Name: "buffer_load_sbyte", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_i8"}}},
	BufferLoadUshort:        {Name: "buffer_load_ushort", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_u16"}}},
	BufferLoadSshort:        {Name: "buffer_load_sshort", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_i16"}}},
	BufferLoadDword:         {Name: "buffer_load_dword", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b32"}}},
	FlatLoadDwordx2:         {Name: "flat_load_dwordx2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b64"}}},
	GlobalLoadDwordx2:       {Name: "global_load_dwordx2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b64"}}},
	ScratchLoadDwordx2:      {Name: "scratch_load_dwordx2", Format: Scratch, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b64"}}},
	BufferLoadDwordx2:       {Name: "buffer_load_dwordx2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b64"}}},
	FlatLoadDwordx3:         {Name: "flat_load_dwordx3", Format: Flat, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b96"}}},
	GlobalLoadDwordx3:       {Name: "global_load_dwordx3", Format: Global, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b96"}}},
	ScratchLoadDwordx3:      {Name: "scratch_load_dwordx3", Format: Scratch, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b96"}}},
	BufferLoadDwordx3:       {Name: "buffer_load_dwordx3", Format: Buffer, on: 0x7f, Defs: []Slot{{B96, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b96"}}},
	FlatLoadDwordx4:         {Name: "flat_load_dwordx4", Format: Flat, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_b128"}}},
	GlobalLoadDwordx4:       {Name: "global_load_dwordx4", Format: Global, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_b128"}}},
	ScratchLoadDwordx4:      {Name: "scratch_load_dwordx4", Format: Scratch, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_b128"}}},
	BufferLoadDwordx4:       {Name: "buffer_load_dwordx4", Format: Buffer, on: 0x7f, Defs: []Slot{{B128, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_b128"}}},
	FlatLoadUbyteD16:        {Name: "flat_load_ubyte_d16", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_u8"}}},
	FlatLoadSbyteD16:        {Name: "flat_load_sbyte_d16", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_i8"}}},
	FlatLoadShortD16:        {Name: "flat_load_short_d16", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_b16"}}},
	GlobalLoadUbyteD16:      {Name: "global_load_ubyte_d16", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_u8"}}},
	GlobalLoadSbyteD16:      {Name: "global_load_sbyte_d16", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_i8"}}},
	GlobalLoadShortD16:      {Name: "global_load_short_d16", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_b16"}}},
	ScratchLoadUbyteD16:     {Name: "scratch_load_ubyte_d16", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_u8"}}},
	ScratchLoadSbyteD16:     {Name: "scratch_load_sbyte_d16", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_i8"}}},
	ScratchLoadShortD16:     {Name: "scratch_load_short_d16", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_b16"}}},
	BufferLoadUbyteD16:      {Name: "buffer_load_ubyte_d16", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_u8"}}},
	BufferLoadSbyteD16:      {Name: "buffer_load_sbyte_d16", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_i8"}}},
	BufferLoadShortD16:      {Name: "buffer_load_short_d16", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_b16"}}},
	FlatLoadUbyteD16Hi:      {Name: "flat_load_ubyte_d16_hi", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_hi_u8"}}},
	FlatLoadSbyteD16Hi:      {Name: "flat_load_sbyte_d16_hi", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_hi_i8"}}},
	FlatLoadShortD16Hi:      {Name: "flat_load_short_d16_hi", Format: Flat, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_load_d16_hi_b16"}}},
	GlobalLoadUbyteD16Hi:    {Name: "global_load_ubyte_d16_hi", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_hi_u8"}}},
	GlobalLoadSbyteD16Hi:    {Name: "global_load_sbyte_d16_hi", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_hi_i8"}}},
	GlobalLoadShortD16Hi:    {Name: "global_load_short_d16_hi", Format: Global, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B64, VGPR, false}, {B64, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_load_d16_hi_b16"}}},
	ScratchLoadUbyteD16Hi:   {Name: "scratch_load_ubyte_d16_hi", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_hi_u8"}}},
	ScratchLoadSbyteD16Hi:   {Name: "scratch_load_sbyte_d16_hi", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_hi_i8"}}},
	ScratchLoadShortD16Hi:   {Name: "scratch_load_short_d16_hi", Format: Scratch, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, SGPR, true}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_load_d16_hi_b16"}}},
	BufferLoadUbyteD16Hi:    {Name: "buffer_load_ubyte_d16_hi", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_hi_u8"}}},
	BufferLoadSbyteD16Hi:    {Name: "buffer_load_sbyte_d16_hi", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_hi_i8"}}},
	BufferLoadShortD16Hi:    {Name: "buffer_load_short_d16_hi", Format: Buffer, on: 0x7e, Defs: []Slot{{B32, VGPR, false}}, Sources: []Slot{{B32, VGPR, true}, {B32, NotVGPR, true}, {B128, SGPR, false}, {B32, VGPR, false}}, Traits: Loads | Tied, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_load_d16_hi_b16"}}},
	FlatStoreByte:           {Name: "flat_store_byte", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b8"}}},
	FlatStoreShort:          {Name: "flat_store_short", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b16"}}},
	FlatStoreDword:          {Name: "flat_store_dword", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b32"}}},
	GlobalStoreByte:         {Name: "global_store_byte", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b8"}}},
	GlobalStoreShort:        {Name: "global_store_short", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b16"}}},
	GlobalStoreDword:        {Name: "global_store_dword", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b32"}}},
	ScratchStoreByte:        {Name: "scratch_store_byte", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b8"}}},
	ScratchStoreShort:       {Name: "scratch_store_short", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b16"}}},
	ScratchStoreDword:       {Name: "scratch_store_dword", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b32"}}},
	BufferStoreByte:         {Name: "buffer_store_byte", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b8"}}},
	BufferStoreShort:        {Name: "buffer_store_short", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b16"}}},
	BufferStoreDword:        {Name: "buffer_store_dword", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b32"}}},
	FlatStoreByteD16Hi:      {Name: "flat_store_byte_d16_hi", Format: Flat, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_d16_hi_b8"}}},
	FlatStoreShortD16Hi:     {Name: "flat_store_short_d16_hi", Format: Flat, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_d16_hi_b16"}}},
	GlobalStoreByteD16Hi:    {Name: "global_store_byte_d16_hi", Format: Global, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_d16_hi_b8"}}},
	GlobalStoreShortD16Hi:   {Name: "global_store_short_d16_hi", Format: Global, on: 0x7e, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_d16_hi_b16"}}},
	ScratchStoreByteD16Hi:   {Name: "scratch_store_byte_d16_hi", Format: Scratch, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_d16_hi_b8"}}},
	ScratchStoreShortD16Hi:  {Name: "scratch_store_short_d16_hi", Format: Scratch, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_d16_hi_b16"}}},
	BufferStoreByteD16Hi:    {Name: "buffer_store_byte_d16_hi", Format: Buffer, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_d16_hi_b8"}}},
	BufferStoreShortD16Hi:   {Name: "buffer_store_short_d16_hi", Format: Buffer, on: 0x7e, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_d16_hi_b16"}}},
	FlatStoreDwordx2:        {Name: "flat_store_dwordx2", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b64"}}},
	GlobalStoreDwordx2:      {Name: "global_store_dwordx2", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b64"}}},
	ScratchStoreDwordx2:     {Name: "scratch_store_dwordx2", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b64"}}},
	BufferStoreDwordx2:      {Name: "buffer_store_dwordx2", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b64"}}},
	FlatStoreDwordx3:        {Name: "flat_store_dwordx3", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B96, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b96"}}},
	GlobalStoreDwordx3:      {Name: "global_store_dwordx3", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B96, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b96"}}},
	ScratchStoreDwordx3:     {Name: "scratch_store_dwordx3", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B96, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b96"}}},
	BufferStoreDwordx3:      {Name: "buffer_store_dwordx3", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B96, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b96"}}},
	FlatStoreDwordx4:        {Name: "flat_store_dwordx4", Format: Flat, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_store_b128"}}},
	GlobalStoreDwordx4:      {Name: "global_store_dwordx4", Format: Global, on: 0x7f, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}, {B64, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_store_b128"}}},
	ScratchStoreDwordx4:     {Name: "scratch_store_dwordx4", Format: Scratch, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B128, VGPR, false}, {B32, SGPR, true}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), needs: FlatScratchInsts, spellings: []spelling{{0x60, false, "scratch_store_b128"}}},
	BufferStoreDwordx4:      {Name: "buffer_store_dwordx4", Format: Buffer, on: 0x7f, Sources: []Slot{{B32, VGPR, true}, {B128, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_store_b128"}}},
	FlatAtomicSwap:          {Name: "flat_atomic_swap", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_swap_b32"}}},
	FlatAtomicAdd:           {Name: "flat_atomic_add", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_add_u32"}}},
	FlatAtomicSub:           {Name: "flat_atomic_sub", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_sub_u32"}}},
	FlatAtomicInc:           {Name: "flat_atomic_inc", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_inc_u32"}}},
	FlatAtomicDec:           {Name: "flat_atomic_dec", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_dec_u32"}}},
	GlobalAtomicSwap:        {Name: "global_atomic_swap", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_swap_b32"}}},
	GlobalAtomicAdd:         {Name: "global_atomic_add", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_add_u32"}}},
	GlobalAtomicSub:         {Name: "global_atomic_sub", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_sub_u32"}}},
	GlobalAtomicInc:         {Name: "global_atomic_inc", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_inc_u32"}}},
	GlobalAtomicDec:         {Name: "global_atomic_dec", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_dec_u32"}}},
	BufferAtomicSwap:        {Name: "buffer_atomic_swap", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_swap_b32"}}},
	BufferAtomicAdd:         {Name: "buffer_atomic_add", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_add_u32"}}},
	BufferAtomicSub:         {Name: "buffer_atomic_sub", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_sub_u32"}}},
	BufferAtomicInc:         {Name: "buffer_atomic_inc", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_inc_u32"}}},
	BufferAtomicDec:         {Name: "buffer_atomic_dec", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_dec_u32"}}},
	FlatAtomicSmin:          {Name: "flat_atomic_smin", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_i32"}}},
	FlatAtomicUmin:          {Name: "flat_atomic_umin", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_u32"}}},
	FlatAtomicSmax:          {Name: "flat_atomic_smax", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_i32"}}},
	FlatAtomicUmax:          {Name: "flat_atomic_umax", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_u32"}}},
	GlobalAtomicSmin:        {Name: "global_atomic_smin", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_i32"}}},
	GlobalAtomicUmin:        {Name: "global_atomic_umin", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_u32"}}},
	GlobalAtomicSmax:        {Name: "global_atomic_smax", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_i32"}}},
	GlobalAtomicUmax:        {Name: "global_atomic_umax", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_u32"}}},
	BufferAtomicSmin:        {Name: "buffer_atomic_smin", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_i32"}}},
	BufferAtomicUmin:        {Name: "buffer_atomic_umin", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_u32"}}},
	BufferAtomicSmax:        {Name: "buffer_atomic_smax", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_i32"}}},
	BufferAtomicUmax:        {Name: "buffer_atomic_umax", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_u32"}}},
	FlatAtomicAnd:           {Name: "flat_atomic_and", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_and_b32"}}},
	FlatAtomicOr:            {Name: "flat_atomic_or", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_or_b32"}}},
	FlatAtomicXor:           {Name: "flat_atomic_xor", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_xor_b32"}}},
	GlobalAtomicAnd:         {Name: "global_atomic_and", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_and_b32"}}},
	GlobalAtomicOr:          {Name: "global_atomic_or", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_or_b32"}}},
	GlobalAtomicXor:         {Name: "global_atomic_xor", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_xor_b32"}}},
	BufferAtomicAnd:         {Name: "buffer_atomic_and", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_and_b32"}}},
	BufferAtomicOr:          {Name: "buffer_atomic_or", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_or_b32"}}},
	BufferAtomicXor:         {Name: "buffer_atomic_xor", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_xor_b32"}}},
	FlatAtomicSwapX2:        {Name: "flat_atomic_swap_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_swap_b64"}}},
	FlatAtomicAddX2:         {Name: "flat_atomic_add_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_add_u64"}}},
	FlatAtomicSubX2:         {Name: "flat_atomic_sub_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_sub_u64"}}},
	FlatAtomicIncX2:         {Name: "flat_atomic_inc_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_inc_u64"}}},
	FlatAtomicDecX2:         {Name: "flat_atomic_dec_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_dec_u64"}}},
	GlobalAtomicSwapX2:      {Name: "global_atomic_swap_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_swap_b64"}}},
	GlobalAtomicAddX2:       {Name: "global_atomic_add_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_add_u64"}}},
	GlobalAtomicSubX2:       {Name: "global_atomic_sub_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_sub_u64"}}},
	GlobalAtomicIncX2:       {Name: "global_atomic_inc_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_inc_u64"}}},
	GlobalAtomicDecX2:       {Name: "global_atomic_dec_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_dec_u64"}}},
	BufferAtomicSwapX2:      {Name: "buffer_atomic_swap_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_swap_b64"}}},
	BufferAtomicAddX2:       {Name: "buffer_atomic_add_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_add_u64"}}},
	BufferAtomicSubX2:       {Name: "buffer_atomic_sub_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_sub_u64"}}},
	BufferAtomicIncX2:       {Name: "buffer_atomic_inc_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_inc_u64"}}},
	BufferAtomicDecX2:       {Name: "buffer_atomic_dec_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_dec_u64"}}},
	FlatAtomicSminX2:        {Name: "flat_atomic_smin_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_i64"}}},
	FlatAtomicUminX2:        {Name: "flat_atomic_umin_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_min_u64"}}},
	FlatAtomicSmaxX2:        {Name: "flat_atomic_smax_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_i64"}}},
	FlatAtomicUmaxX2:        {Name: "flat_atomic_umax_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_max_u64"}}},
	GlobalAtomicSminX2:      {Name: "global_atomic_smin_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_i64"}}},
	GlobalAtomicUminX2:      {Name: "global_atomic_umin_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_min_u64"}}},
	GlobalAtomicSmaxX2:      {Name: "global_atomic_smax_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_i64"}}},
	GlobalAtomicUmaxX2:      {Name: "global_atomic_umax_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_max_u64"}}},
	BufferAtomicSminX2:      {Name: "buffer_atomic_smin_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_i64"}}},
	BufferAtomicUminX2:      {Name: "buffer_atomic_umin_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_min_u64"}}},
	BufferAtomicSmaxX2:      {Name: "buffer_atomic_smax_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_i64"}}},
	BufferAtomicUmaxX2:      {Name: "buffer_atomic_umax_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_max_u64"}}},
	FlatAtomicAndX2:         {Name: "flat_atomic_and_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_and_b64"}}},
	FlatAtomicOrX2:          {Name: "flat_atomic_or_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_or_b64"}}},
	FlatAtomicXorX2:         {Name: "flat_atomic_xor_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_xor_b64"}}},
	GlobalAtomicAndX2:       {Name: "global_atomic_and_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_and_b64"}}},
	GlobalAtomicOrX2:        {Name: "global_atomic_or_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_or_b64"}}},
	GlobalAtomicXorX2:       {Name: "global_atomic_xor_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_xor_b64"}}},
	BufferAtomicAndX2:       {Name: "buffer_atomic_and_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_and_b64"}}},
	BufferAtomicOrX2:        {Name: "buffer_atomic_or_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_or_b64"}}},
	BufferAtomicXorX2:       {Name: "buffer_atomic_xor_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_xor_b64"}}},
	FlatAtomicFmin:          {Name: "flat_atomic_fmin", Format: Flat, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "flat_atomic_min_num_f32"}, {0x60, false, "flat_atomic_min_f32"}}},
	FlatAtomicFmax:          {Name: "flat_atomic_fmax", Format: Flat, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "flat_atomic_max_num_f32"}, {0x60, false, "flat_atomic_max_f32"}}},
	GlobalAtomicFmin:        {Name: "global_atomic_fmin", Format: Global, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x40, false, "global_atomic_min_num_f32"}, {0x60, false, "global_atomic_min_f32"}}},
	GlobalAtomicFmax:        {Name: "global_atomic_fmax", Format: Global, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x40, false, "global_atomic_max_num_f32"}, {0x60, false, "global_atomic_max_f32"}}},
	BufferAtomicFmin:        {Name: "buffer_atomic_fmin", Format: Buffer, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "buffer_atomic_min_num_f32"}, {0x60, false, "buffer_atomic_min_f32"}}},
	BufferAtomicFmax:        {Name: "buffer_atomic_fmax", Format: Buffer, on: 0x71, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x40, false, "buffer_atomic_max_num_f32"}, {0x60, false, "buffer_atomic_max_f32"}}},
	FlatAtomicAddF64:        {Name: "flat_atomic_add_f64", Format: Flat, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicMinF64:        {Name: "flat_atomic_min_f64", Format: Flat, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicMaxF64:        {Name: "flat_atomic_max_f64", Format: Flat, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	GlobalAtomicAddF64:      {Name: "global_atomic_add_f64", Format: Global, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	GlobalAtomicMinF64:      {Name: "global_atomic_min_f64", Format: Global, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	GlobalAtomicMaxF64:      {Name: "global_atomic_max_f64", Format: Global, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	BufferAtomicAddF64:      {Name: "buffer_atomic_add_f64", Format: Buffer, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	BufferAtomicMinF64:      {Name: "buffer_atomic_min_f64", Format: Buffer, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	BufferAtomicMaxF64:      {Name: "buffer_atomic_max_f64", Format: Buffer, on: 0xc, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicFminX2:        {Name: "flat_atomic_fmin_x2", Format: Flat, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicFmaxX2:        {Name: "flat_atomic_fmax_x2", Format: Flat, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	GlobalAtomicFminX2:      {Name: "global_atomic_fmin_x2", Format: Global, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	GlobalAtomicFmaxX2:      {Name: "global_atomic_fmax_x2", Format: Global, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	BufferAtomicFminX2:      {Name: "buffer_atomic_fmin_x2", Format: Buffer, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	BufferAtomicFmaxX2:      {Name: "buffer_atomic_fmax_x2", Format: Buffer, on: 0x11, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicCmpswap:       {Name: "flat_atomic_cmpswap", Format: Flat, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_cmpswap_b32"}}},
	GlobalAtomicCmpswap:     {Name: "global_atomic_cmpswap", Format: Global, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B64, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_cmpswap_b32"}}},
	BufferAtomicCmpswap:     {Name: "buffer_atomic_cmpswap", Format: Buffer, on: 0x7f, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B64, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_cmpswap_b32"}}},
	FlatAtomicCmpswapX2:     {Name: "flat_atomic_cmpswap_x2", Format: Flat, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "flat_atomic_cmpswap_b64"}}},
	GlobalAtomicCmpswapX2:   {Name: "global_atomic_cmpswap_x2", Format: Global, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B128, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts, spellings: []spelling{{0x60, false, "global_atomic_cmpswap_b64"}}},
	BufferAtomicCmpswapX2:   {Name: "buffer_atomic_cmpswap_x2", Format: Buffer, on: 0x7f, Defs: []Slot{{B64, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B128, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), spellings: []spelling{{0x60, false, "buffer_atomic_cmpswap_b64"}}},
	GlobalAtomicAddF32:      {Name: "global_atomic_add_f32", Format: Global, on: 0x6c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	BufferAtomicAddF32:      {Name: "buffer_atomic_add_f32", Format: Buffer, on: 0x6c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	GlobalAtomicPkAddF16:    {Name: "global_atomic_pk_add_f16", Format: Global, on: 0x4c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	BufferAtomicPkAddF16:    {Name: "buffer_atomic_pk_add_f16", Format: Buffer, on: 0x4c, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B32, VGPR, true}, {B32, VGPR, false}, {B32, NotVGPR, true}, {B128, SGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicAddF32:        {Name: "flat_atomic_add_f32", Format: Flat, on: 0x68, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicPkAddF16:      {Name: "flat_atomic_pk_add_f16", Format: Flat, on: 0x48, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	FlatAtomicPkAddBf16:     {Name: "flat_atomic_pk_add_bf16", Format: Flat, on: 0x48, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset)},
	GlobalAtomicPkAddBf16:   {Name: "global_atomic_pk_add_bf16", Format: Global, on: 0x48, Defs: []Slot{{B32, VGPR, true}}, Sources: []Slot{{B64, VGPR, false}, {B32, VGPR, false}, {B64, SGPR, true}}, Traits: Loads | Stores, Payload: mir.PayloadKind(ByteOffset), needs: GlobalInsts},
	BufferWbinvl1:           {Name: "buffer_wbinvl1", Format: Cache, on: 0x7, Traits: SideEffects},
	BufferWbinvl1Vol:        {Name: "buffer_wbinvl1_vol", Format: Cache, on: 0x7, Traits: SideEffects},
	BufferGl0Inv:            {Name: "buffer_gl0_inv", Format: Cache, on: 0x30, Traits: SideEffects},
	BufferGl1Inv:            {Name: "buffer_gl1_inv", Format: Cache, on: 0x30, Traits: SideEffects},
	BufferInvl2:             {Name: "buffer_invl2", Format: Cache, on: 0x4, Traits: SideEffects},
	BufferInv:               {Name: "buffer_inv", Format: Cache, on: 0x8, Traits: SideEffects},
	BufferWbl2:              {Name: "buffer_wbl2", Format: Cache, on: 0xc, Traits: SideEffects | Stores},
	GlobalInv:               {Name: "global_inv", Format: Cache, on: 0x40, Traits: SideEffects},
	GlobalWb:                {Name: "global_wb", Format: Cache, on: 0x40, Traits: SideEffects | Stores},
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
