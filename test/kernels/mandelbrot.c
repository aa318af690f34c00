// Escape-time iteration, with the last magnitude used after the divergent loop.
#include <gpuintrin.h>

__gpu_kernel void mandelbrot(uint16_t *steps, float *magnitude, int width, int height, int limit) {
  int px = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  int py = __gpu_block_id_y() * __gpu_num_threads_y() + __gpu_thread_id_y();
  if (px >= width || py >= height)
    return;
  float cr = -2.1f + 3.0f * px / width, ci = -1.2f + 2.4f * py / height;
  float zr = 0, zi = 0, norm = 0;
  int n = 0;
  while (n < limit && (norm = zr * zr + zi * zi) <= 4) {
    float next = zr * zr - zi * zi + cr;
    zi = 2 * zr * zi + ci;
    zr = next;
    n++;
  }
  steps[py * width + px] = n;
  magnitude[py * width + px] = norm;
}
