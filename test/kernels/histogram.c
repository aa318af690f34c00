// Byte histogram with shared atomics, merged with global integer and float atomics.
#include <gpuintrin.h>

static __gpu_local uint32_t bins[64] __attribute__((loader_uninitialized));

__gpu_kernel void histogram(const uint8_t *data, uint32_t *counts, uint32_t *peaks, float *coarse,
                            uint32_t n) {
  uint32_t t = __gpu_thread_id_x(), size = __gpu_num_threads_x();
  if (t < 64)
    bins[t] = 0;
  __gpu_sync_threads();
  for (uint32_t i = __gpu_block_id_x() * size + t; i < n; i += __gpu_num_blocks_x() * size)
    __scoped_atomic_fetch_add(&bins[data[i] >> 2], 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  __gpu_sync_threads();
  if (t < 64 && bins[t]) {
    uint32_t count = bins[t];
    __atomic_fetch_add(&counts[t], count, __ATOMIC_RELAXED);
    __scoped_atomic_fetch_max(&peaks[t], count, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
    // Quarters add exactly, so the order does not matter.
    __scoped_atomic_fetch_add(&coarse[t / 8], count * 0.25f, __ATOMIC_RELAXED,
                              __MEMORY_SCOPE_DEVICE);
  }
}
