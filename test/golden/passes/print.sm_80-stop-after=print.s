// minigolden wrote print.sm_80-stop-after=print.s
# *** count after print ***

.visible .func (.param .b32 func_retval0) count(
	.param .b32 count_param_0,
	.param .b32 count_param_1
)
{
	.reg .pred 	%p<2>;
	.reg .b32 	%r<7>;

// %bb.0:
	ld.param.b32 	%r2, [count_param_0];
	ld.param.b32 	%r3, [count_param_1];
	and.b32 	%r4, %r3, 7;
	mov.b32 	%r1, 0;
$L__BB0_1:
	mul.lo.s32 	%r5, %r1, %r2;
	add.s32 	%r6, %r1, 1;
	setp.lt.u32 	%p1, %r1, %r4;
	mov.b32 	%r1, %r6;
	@%p1 bra 	$L__BB0_1;
// %bb.2:
	st.param.b32 	[func_retval0+0], %r5;
	ret;
}
