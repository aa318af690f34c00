// What the host's half needs of hip/hip_runtime.h, for a machine that has ROCm's library but not its headers.
#include "../recipes/no_sdk.h"

struct dim3 {
  unsigned x, y, z;
  dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};
typedef int hipError_t;
typedef struct ihipStream_t *hipStream_t;
enum hipMemcpyKind { hipMemcpyHostToDevice = 1, hipMemcpyDeviceToHost = 2 };

extern "C" {
hipError_t hipMalloc(void **pointer, __SIZE_TYPE__ bytes);
hipError_t hipMemcpy(void *to, const void *from, __SIZE_TYPE__ bytes, hipMemcpyKind kind);
const char *hipGetErrorString(hipError_t error);
// clang turns <<<...>>> into calls of these two.
hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, __SIZE_TYPE__ shared = 0, hipStream_t stream = 0);
hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, __SIZE_TYPE__ shared, hipStream_t stream);
}
