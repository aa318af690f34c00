// Grid-stride float4 loads, then a tree reduction per block.
#include <gpuintrin.h>

typedef float float4 __attribute__((ext_vector_type(4)));
static __gpu_local float partial[256] __attribute__((loader_uninitialized));

__gpu_kernel void reduce_sum(const __gpu_global float4 *in, __gpu_global float *out, uint64_t n) {
  uint32_t t = __gpu_thread_id_x(), size = __gpu_num_threads_x();
  float4 acc = 0;
  for (uint64_t i = __gpu_block_id_x() * size + t; i < n; i += __gpu_num_blocks_x() * size)
    acc += in[i];
  partial[t] = (acc.x + acc.y) + (acc.z + acc.w);
  __gpu_sync_threads();
  for (uint32_t step = size / 2; step; step >>= 1) {
    if (t < step)
      partial[t] += partial[t + step];
    __gpu_sync_threads();
  }
  if (t == 0)
    out[__gpu_block_id_x()] = partial[0];
}
