// Nested divergent loops with break, continue, return, goto and an irreducible loop.
#include <gpuintrin.h>

__gpu_kernel void control_flow(const uint32_t *seeds, const uint32_t *cells, uint32_t *out) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  uint32_t seed = seeds[i], sum = 0, row = 0, column = 0;
  for (; row < 3 + seed % 8; row++) {
    if (seed >> row & 16)
      continue;
    for (column = 0; column < 16; column++) {
      uint32_t cell = cells[(seed + row * 16 + column) & 255];
      if (cell < 20)
        continue;
      if (cell > 90)
        break;
      if (cell == 42)
        goto found;
      if (cell == 77 && row > 2) {
        out[3 * i] = ~sum;
        return;
      }
      for (uint32_t rest = cell; rest & 1; rest >>= 1)
        sum += rest * row;
      sum ^= cell << column;
    }
  }
  sum += 1000000;
found:
  out[3 * i] = sum;
  out[3 * i + 1] = row << 8 | column;

  // Threads enter this loop at either label.
  uint32_t x = seed, left = 2 + (seed >> 28);
  if (seed & 0x100)
    goto odd;
even:
  x = x * 5 + cells[x & 255];
  x ^= cells[x >> 24] << 9;
  if (x % 11 == 0)
    goto done;
odd:
  x ^= x >> 7;
  x += cells[left] * cells[x >> 8 & 255];
  if (--left)
    goto even;
done:
  out[3 * i + 2] = x + left;
}
