// A whole program for CUDA or HIP: the GPU squares eight numbers, and the host prints them.
#include <stdio.h>

#ifdef __HIP__
#define GPU(name) hip##name
#else
#define GPU(name) cuda##name
#endif

extern "C" __global__ void square(int *x) { x[threadIdx.x] *= x[threadIdx.x]; }

int main() {
  int numbers[8] = {1, 2, 3, 4, 5, 6, 7, 8}, *onDevice;
  GPU(Error_t) status = GPU(Malloc)((void **)&onDevice, sizeof numbers);
  if (!status)
    status = GPU(Memcpy)(onDevice, numbers, sizeof numbers, GPU(MemcpyHostToDevice));
  if (!status) {
    square<<<1, 8>>>(onDevice);
    status = GPU(Memcpy)(numbers, onDevice, sizeof numbers, GPU(MemcpyDeviceToHost));
  }
  if (status) {
    printf("the GPU cannot be used: %s\n", GPU(GetErrorString)(status));
    return 1;
  }
  for (int n : numbers)
    printf("%d\n", n);
}
