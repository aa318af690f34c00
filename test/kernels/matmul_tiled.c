// Matrix product through 8x8 shared tiles, with ragged edges.
#include <gpuintrin.h>

enum { TILE = 8 };
static __gpu_local float tile_a[TILE][TILE] __attribute__((loader_uninitialized));
static __gpu_local float tile_b[TILE][TILE] __attribute__((loader_uninitialized));

__gpu_kernel void matmul_tiled(const float *restrict a, const float *restrict b, float *restrict c,
                               int m, int n, int k) {
  int tx = __gpu_thread_id_x(), ty = __gpu_thread_id_y();
  int row = __gpu_block_id_y() * TILE + ty;
  int col = __gpu_block_id_x() * TILE + tx;
  float sum = 0;
  for (int base = 0; base < k; base += TILE) {
    tile_a[ty][tx] = row < m && base + tx < k ? a[row * k + base + tx] : 0;
    tile_b[ty][tx] = col < n && base + ty < k ? b[(base + ty) * n + col] : 0;
    __gpu_sync_threads();
    for (int j = 0; j < TILE; j++)
      sum = __builtin_fmaf(tile_a[ty][j], tile_b[j][tx], sum);
    __gpu_sync_threads();
  }
  if (row < m && col < n)
    c[row * n + col] = sum;
}
