// Calls NVIDIA's libdevice, as cbrtf does in the toolkit's headers.
extern "C" __device__ float __nv_cbrtf(float);

extern "C" __global__ void root(float *x) { x[threadIdx.x] = __nv_cbrtf(x[threadIdx.x]); }
