// Conversions and roundings between integers and floats of every width.
// launch: grid=4,1,1 block=64,1,1
// args: f32[256]:rand f64[256]:rand i64[256]:rand i64[2048]:zero f32[2560]:zero f64[2048]:zero f16[512]:zero
#include <gpuintrin.h>

__gpu_kernel void convert(const float *fs, const double *ds, const int64_t *ns, int64_t *ints,
                          float *floats, double *doubles, _Float16 *halves) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  float f = fs[i];
  double d = ds[i];
  int64_t n = ns[i];

  int64_t *p = ints + 8 * i;
  p[0] = __builtin_fabsf(f) < 0x1p31f ? (int32_t)f : -1;
  p[1] = f > -1 && f < 0x1p32f ? (uint32_t)f : 1;
  p[2] = __builtin_fabsf(f) < 0x1p63f ? (int64_t)f : -2;
  p[3] = f > -1 && f < 0x1p64f ? (uint64_t)f : 2;
  p[4] = __builtin_fabs(d) < 0x1p31 ? (int32_t)d : -3;
  p[5] = d > -1 && d < 0x1p32 ? (uint32_t)d : 3;
  p[6] = __builtin_fabs(d) < 0x1p63 ? (int64_t)d : -4;
  p[7] = d > -1 && d < 0x1p64 ? (uint64_t)d : 4;

  float *q = floats + 10 * i;
  q[0] = n;
  q[1] = (uint64_t)n;
  q[2] = (int32_t)n;
  q[3] = (uint32_t)n;
  q[4] = (uint8_t)(n >> 8);
  q[5] = d;
  q[6] = __builtin_floorf(f);
  q[7] = __builtin_rintf(f);
  q[8] = __builtin_roundf(f);
  q[9] = __builtin_truncf(f);

  double *r = doubles + 8 * i;
  r[0] = n;
  r[1] = (uint64_t)n;
  r[2] = (int32_t)n;
  r[3] = (uint32_t)n;
  r[4] = f;
  r[5] = __builtin_ceil(d);
  r[6] = __builtin_rint(d);
  r[7] = __builtin_trunc(d);

  halves[2 * i] = f;
  halves[2 * i + 1] = (int16_t)n;
}
