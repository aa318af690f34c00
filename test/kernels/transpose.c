// Matrix transpose through a padded shared tile.
#include <gpuintrin.h>

static __gpu_local float tile[16][17] __attribute__((loader_uninitialized));

__gpu_kernel void transpose(const __gpu_global float *in, __gpu_global float *out, uint32_t width,
                            uint32_t height) {
  uint32_t tx = __gpu_thread_id_x(), ty = __gpu_thread_id_y();
  uint32_t x0 = __gpu_block_id_x() * 16, y0 = __gpu_block_id_y() * 16;
  for (uint32_t r = ty; r < 16; r += __gpu_num_threads_y())
    if (x0 + tx < width && y0 + r < height)
      tile[r][tx] = in[(y0 + r) * width + x0 + tx];
  __gpu_sync_threads();
  for (uint32_t r = ty; r < 16; r += __gpu_num_threads_y())
    if (y0 + tx < height && x0 + r < width)
      out[(x0 + r) * height + y0 + tx] = tile[tx][r];
}
