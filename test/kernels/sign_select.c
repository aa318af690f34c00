// Sign-bit flips, clears and sets feeding integer, vector and float selects.
// launch: grid=3,1,1 block=64,1,1
// args: i32[192]:rand i32[384]:rand i64[384]:rand f32[384]:rand i32[1536]:zero i64[768]:zero f32[1152]:zero i32=-5
#include <gpuintrin.h>

typedef uint32_t uint2 __attribute__((ext_vector_type(2)));
#define SIGN32 0x80000000u
#define SIGN64 0x8000000000000000ull

__gpu_kernel void sign_select(const uint32_t *flags, const uint32_t *words, const uint64_t *longs,
                              const float *reals, uint32_t *out32, uint64_t *out64, float *outf,
                              uint32_t uniform) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  uint32_t c = flags[i], a = words[2 * i], b = words[2 * i + 1];
  uint32_t *p = out32 + 8 * i;
  p[0] = c & 1 ? a ^ SIGN32 : b;
  p[1] = c & 2 ? a & ~SIGN32 : b | SIGN32;
  p[2] = c & 4 ? uniform ^ SIGN32 : b ^ SIGN32;
  p[3] = __gpu_block_id_x() & 1 ? uniform & ~SIGN32 : uniform ^ SIGN32;
  p[4] = (int32_t)a < 0 ? ~a : a | SIGN32;
  p[5] = (uint16_t)(c & 8 ? a ^ 0x8000 : b & 0x7fff);
  uint2 v = {a, b};
  uint2 chosen = c & 16 ? v ^ SIGN32 : v.yx & (uint2){~SIGN32, ~0u};
  p[6] = chosen.x;
  p[7] = chosen.y;

  uint64_t m = longs[2 * i], n = longs[2 * i + 1];
  uint64_t *q = out64 + 4 * i;
  q[0] = c & 32 ? m ^ SIGN64 : n;
  q[1] = c & 64 ? m & ~SIGN64 : n | SIGN64;
  q[2] = c & 128 ? m ^ SIGN32 : n & ~(uint64_t)SIGN32;
  q[3] = (int64_t)m < 0 ? -n : n;

  float x = reals[2 * i], y = reals[2 * i + 1];
  float *r = outf + 6 * i;
  r[0] = c & 256 ? -x : __builtin_fabsf(y);
  r[1] = -(x < y ? x : y);
  r[2] = __builtin_copysignf(c & 512 ? x : 2.0f, -y);
  r[3] = (c & 1024 ? -__builtin_fabsf(x) : -y) * 0.5f;
  r[4] = __builtin_bit_cast(float, __builtin_bit_cast(uint32_t, x) ^ (a & SIGN32));
  r[5] = x * y >= 0 ? 0 - x : -0.0f;
}
