// What the examples need of CUDA's and HIP's headers, for a machine that has neither.
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))

#ifdef __HIP__
struct ThreadIdx {
  __declspec(property(get = getX)) unsigned x;
  static __device__ unsigned getX() { return __builtin_amdgcn_workitem_id_x(); }
};
struct BlockDim {
  __declspec(property(get = getX)) unsigned x;
  static __device__ unsigned getX() { return __builtin_amdgcn_workgroup_size_x(); }
};
extern const __device__ __attribute__((weak)) ThreadIdx threadIdx;
extern const __device__ __attribute__((weak)) BlockDim blockDim;

__device__ inline void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
#else
#include <__clang_cuda_builtin_vars.h>
#endif
