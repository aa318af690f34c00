// Plain C for either vendor. clang's <gpuintrin.h> names the ids and marks the kernel.
#include <gpuintrin.h>

__gpu_kernel void scale(float *x, float factor, uint32_t n) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  if (i < n)
    x[i] *= factor;
}
