// CUDA and HIP alike: one block reverses an array through shared memory.
extern "C" __global__ void reverse(int *x) {
  __shared__ int tile[1024];
  tile[threadIdx.x] = x[threadIdx.x];
  __syncthreads();
  x[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}
