// Sorts 128 signed 64-bit keys and their indices per block.
// launch: grid=2,1,1 block=128,1,1
// args: i64[256]:rand i16[256]:iota
#include <gpuintrin.h>

static __gpu_local int64_t key[128] __attribute__((loader_uninitialized));
static __gpu_local uint16_t tag[128] __attribute__((loader_uninitialized));

__gpu_kernel void bitonic_sort(int64_t *keys, uint16_t *tags) {
  uint32_t t = __gpu_thread_id_x(), size = __gpu_num_threads_x();
  uint32_t i = __gpu_block_id_x() * size + t;
  key[t] = keys[i];
  tag[t] = tags[i];
  __gpu_sync_threads();
  for (uint32_t run = 2; run <= size; run <<= 1) {
    for (uint32_t gap = run >> 1; gap; gap >>= 1) {
      uint32_t peer = t ^ gap;
      if (peer > t) {
        int64_t a = key[t], b = key[peer];
        uint16_t ta = tag[t], tb = tag[peer];
        _Bool after = a > b || (a == b && ta > tb);
        if (after == ((t & run) == 0)) {
          key[t] = b;
          key[peer] = a;
          tag[t] = tb;
          tag[peer] = ta;
        }
      }
      __gpu_sync_threads();
    }
  }
  keys[i] = key[t];
  tags[i] = tag[t];
}
