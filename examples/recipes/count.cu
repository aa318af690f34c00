// Each thread adds its number to a total. The built-in is what CUDA's header makes of atomicAdd.
extern "C" __global__ void count(int *total) { __nvvm_atom_add_gen_i(total, threadIdx.x); }
