.version 7.0
.target sm_80
.address_size 64

.visible .global .align 4 .u32 counter = 5;

.visible .func (.param .b32 result) narrow(.param .b32 a, .param .b32 b) {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ld.param.b32 %r0, [a];
	ld.param.b32 %r1, [b];
	shr.u32 %r1, %r1, 4;
	add.s32 %r0, %r0, %r1;
	cvt.s32.s8 %r0, %r0;
	st.param.b32 [result], %r0;
	ret;
}

.visible .func (.param .b32 result) strict(.param .b32 a, .param .b32 b, .param .b32 c) {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ld.param.b32 %r0, [a];
	ld.param.b32 %r1, [b];
	ld.param.b32 %r2, [c];
	mul.rn.f32 %r0, %r0, %r1;
	add.rn.f32 %r0, %r0, %r2;
	st.param.b32 [result], %r0;
	ret;
}

.visible .func (.param .b32 result) contracted(.param .b32 a, .param .b32 b, .param .b32 c) {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ld.param.b32 %r0, [a];
	ld.param.b32 %r1, [b];
	ld.param.b32 %r2, [c];
	fma.rn.f32 %r0, %r0, %r1, %r2;
	st.param.b32 [result], %r0;
	ret;
}

.visible .func (.param .b32 result) estimate(.param .b32 a) {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ld.param.b32 %r0, [a];
	sqrt.approx.f32 %r0, %r0;
	st.param.b32 [result], %r0;
	ret;
}

.visible .func (.param .b32 result) shift(.param .b32 a, .param .b32 n) {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ld.param.b32 %r0, [a];
	ld.param.b32 %r1, [n];
	shl.b32 %r0, %r0, %r1;
	st.param.b32 [result], %r0;
	ret;
}

.visible .func follow(.param .b64 table, .param .b64 word, .param .align 4 .b8 copy[4]) {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ld.param.b64 %d0, [table];
	ld.param.b64 %d1, [word];
	ld.global.b64 %d0, [%d0];
	ld.shared.b32 %r0, [%d1];
	ld.param.b32 %r1, [copy];
	sub.s32 %r0, %r0, %r1;
	st.global.b32 [%d0], %r0;
	ret;
}

.visible .func count() {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	atom.global.add.u32 %r0, [counter], 3;
	ret;
}

.visible .entry fill(.param .b64 out, .param .b64 word, .param .b32 value) {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ld.param.b64 %d0, [out];
	ld.param.b64 %d1, [word];
	ld.param.b32 %r0, [value];
	st.shared.b32 [%d1], %r0;
	st.global.b8 [%d0], 77;
	ret;
}

.visible .func undefined() {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	ret;
}

.visible .func (.param .b32 result) open() {
	.reg .b32 %r<3>;
	.reg .b64 %d<2>;
	st.param.b32 [result], %r0;
	ret;
}
