// y = a*x + y with a bounds check.
#include <gpuintrin.h>

__gpu_kernel void saxpy(const float *x, float *y, float a, uint32_t n) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  if (i < n)
    y[i] = a * x[i] + y[i];
}
