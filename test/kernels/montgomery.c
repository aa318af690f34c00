// Modular exponentiation by 64-bit Montgomery multiplication.
// launch: grid=2,1,1 block=48,1,1
// args: i64[96]:rand i32[96]:rand i64[96]:rand i64[96]:zero
#include <gpuintrin.h>

typedef unsigned __int128 wide;

static uint64_t multiply(uint64_t a, uint64_t b, uint64_t n, uint64_t neg_inverse) {
  wide t = (wide)a * b, sum;
  _Bool carry = __builtin_add_overflow(t, (wide)((uint64_t)t * neg_inverse) * n, &sum);
  uint64_t r = sum >> 64;
  return carry || r >= n ? r - n : r;
}

__gpu_kernel void montgomery(const uint64_t *bases, const uint32_t *exponents,
                             const uint64_t *moduli, uint64_t *out) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  uint64_t n = moduli[i] | 1 | 1ull << 63, inverse = n;
  for (int r = 0; r < 5; r++)
    inverse *= 2 - n * inverse;
  // With the top bit of n set, -n is 1 in Montgomery form. Six squarings of 2 give 2^64.
  uint64_t result = -n;
  wide two = (wide)result << 1;
  uint64_t radix = two >= n ? two - n : two;
  for (int r = 0; r < 6; r++)
    radix = multiply(radix, radix, n, -inverse);
  uint64_t x = multiply(bases[i], radix, n, -inverse);
  for (uint32_t e = exponents[i]; e; e >>= 1) {
    if (e & 1)
      result = multiply(result, x, n, -inverse);
    x = multiply(x, x, n, -inverse);
  }
  out[i] = multiply(result, 1, n, -inverse);
}
