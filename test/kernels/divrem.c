// Signed and unsigned division by per-thread, uniform and constant divisors.
// launch: grid=4,1,1 block=64,1,1
// args: i32[512]:rand i64[512]:rand i32[2560]:zero i64[2048]:zero i32=1000003 i64=-77777777777
#include <gpuintrin.h>

__gpu_kernel void divrem(const int32_t *in32, const int64_t *in64, uint32_t *out32, uint64_t *out64,
                         uint32_t uniform32, int64_t uniform64) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  int32_t a = in32[2 * i], b = in32[2 * i + 1];
  uint32_t *p = out32 + 10 * i;
  if (b != 0) {
    p[0] = (uint32_t)a / (uint32_t)b;
    p[1] = (uint32_t)a % (uint32_t)b;
    if (a != INT32_MIN || b != -1) {
      p[2] = a / b;
      p[3] = a % b;
    }
  }
  p[4] = (uint32_t)a % uniform32;
  p[5] = a / 7;
  p[6] = (uint32_t)a / 641;
  p[7] = a % 16;
  p[8] = (int16_t)a / ((int16_t)b | 1);
  p[9] = (uint8_t)a % ((uint8_t)b | 2);

  int64_t c = in64[2 * i], d = in64[2 * i + 1];
  uint64_t *q = out64 + 8 * i;
  if (d != 0) {
    q[0] = (uint64_t)c / (uint64_t)d;
    q[1] = (uint64_t)c % (uint64_t)d;
    if (c != INT64_MIN || d != -1) {
      q[2] = c / d;
      q[3] = c % d;
    }
  }
  q[4] = c % uniform64;
  q[5] = c / -1000;
  q[6] = (uint64_t)c % 1000000007;
  q[7] = (uint64_t)uniform64 / (__gpu_block_id_x() + uniform32);
}
