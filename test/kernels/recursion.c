// Divergent recursion: a partition count and a quicksort of a private array.
#include <gpuintrin.h>

static __attribute__((noinline)) int partitions(int n, int largest) {
  if (n == 0 || largest == 1)
    return 1;
  int without = partitions(n, largest - 1);
  return n >= largest ? without + partitions(n - largest, largest) : without;
}

static __attribute__((noinline)) void quicksort(int *v, int n) {
  if (n < 2)
    return;
  int pivot = v[n - 1], split = 0;
  for (int j = 0; j < n; j++) {
    int x = v[j];
    if (x <= pivot) {
      v[j] = v[split];
      v[split++] = x;
    }
  }
  quicksort(v, split - 1);
  quicksort(v + split, n - split);
}

__gpu_kernel void recursion(const int *targets, int *rows, int *counts) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  counts[i] = partitions(targets[i], 6);
  int v[10];
  for (int j = 0; j < 10; j++)
    v[j] = rows[i * 10 + j];
  quicksort(v, 10);
  for (int j = 0; j < 10; j++)
    rows[i * 10 + j] = v[j];
}
