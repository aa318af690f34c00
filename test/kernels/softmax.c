// Numerically stable softmax, one block per row.
// launch: grid=6,1,1 block=64,1,1
// args: f32[1200]:range(-4,4) f32[1200]:zero i32=200
#include <gpuintrin.h>

static __gpu_local float scratch[64] __attribute__((loader_uninitialized));

static float block_reduce(float v, _Bool maximum) {
  uint32_t t = __gpu_thread_id_x();
  scratch[t] = v;
  __gpu_sync_threads();
  for (uint32_t step = 32; step; step >>= 1) {
    if (t < step) {
      float a = scratch[t], b = scratch[t + step];
      scratch[t] = maximum ? __builtin_fmaxf(a, b) : a + b;
    }
    __gpu_sync_threads();
  }
  v = scratch[0];
  __gpu_sync_threads();
  return v;
}

__gpu_kernel void softmax(const float *in, float *out, uint32_t columns) {
  uint32_t t = __gpu_thread_id_x();
  in += __gpu_block_id_x() * columns;
  out += __gpu_block_id_x() * columns;
  float top = -__builtin_inff(), sum = 0;
  for (uint32_t c = t; c < columns; c += 64)
    top = __builtin_fmaxf(top, in[c]);
  top = block_reduce(top, 1);
  for (uint32_t c = t; c < columns; c += 64)
    sum += out[c] = __builtin_exp2f((in[c] - top) * 1.44269504f);
  sum = block_reduce(sum, 0);
  for (uint32_t c = t; c < columns; c += 64)
    out[c] /= sum;
}
