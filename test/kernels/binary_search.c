// Looks keys up in a sorted shared table, giving the complemented slot on a miss.
#include <gpuintrin.h>

static __gpu_local int table[512] __attribute__((loader_uninitialized));

static int find(const __gpu_local int *sorted, int n, int key) {
  int lo = 0, hi = n - 1;
  while (lo <= hi) {
    int mid = lo + (hi - lo) / 2;
    if (sorted[mid] == key)
      return mid;
    if (sorted[mid] < key)
      lo = mid + 1;
    else
      hi = mid - 1;
  }
  return ~lo;
}

__gpu_kernel void binary_search(const int *jitter, const int *keys, int *found, int n) {
  for (int j = __gpu_thread_id_x(); j < n; j += __gpu_num_threads_x())
    table[j] = 4 * j + jitter[j];
  __gpu_sync_threads();
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  found[i] = find(table, n, keys[i]);
}
