# Builds squares.cu for both vendors, with minillc as the back end of the GPU's half. docs/recipes.md has the steps.

CLANG ?= clang++-22
BUNDLER ?= clang-offload-bundler-22
MINILLC ?= minillc
OUT ?= out
CUDA ?= /usr/local/cuda
ROCM ?= /opt/rocm
SM ?= 80
GFX ?= gfx1100

CUDA_FLAGS = -x cuda -O2 --offload-arch=sm_$(SM) --cuda-path=$(CUDA) -isystem $(CUDA)/targets/x86_64-linux/include -Wno-unknown-cuda-version
# With all of ROCm installed: HIP_HEADERS="--rocm-path=/opt/rocm -include hip/hip_runtime.h"
HIP_HEADERS ?= -nogpuinc -nogpulib -include hip_host.h
HIP_FLAGS = -x hip -O2 --offload-arch=$(GFX) -fhip-new-launch-api $(HIP_HEADERS)

.PHONY: all cuda hip
all: cuda hip
cuda: $(OUT)/squares-cuda
hip: $(OUT)/squares-hip

$(OUT):
	mkdir -p $@

$(OUT)/cuda.bc: squares.cu | $(OUT)
	$(CLANG) $(CUDA_FLAGS) --offload-device-only -c -emit-llvm $< -o $@

$(OUT)/cuda.ptx: $(OUT)/cuda.bc
	$(MINILLC) -nvptx-cuda-atomics $< -o $@

$(OUT)/cuda.cubin: $(OUT)/cuda.ptx
	$(CUDA)/bin/ptxas -arch=sm_$(SM) $< -o $@

# The PTX is there for later processors, for which the driver compiles it.
$(OUT)/cuda.fatbin: $(OUT)/cuda.cubin $(OUT)/cuda.ptx
	$(CUDA)/bin/fatbinary -64 --create=$@ --image3=kind=elf,sm=$(SM),file=$< --image3=kind=ptx,sm=$(SM),file=$(OUT)/cuda.ptx

$(OUT)/cuda.o: squares.cu $(OUT)/cuda.fatbin
	$(CLANG) $(CUDA_FLAGS) --offload-host-only -Xclang -fcuda-include-gpubinary -Xclang $(OUT)/cuda.fatbin -c $< -o $@

$(OUT)/squares-cuda: $(OUT)/cuda.o
	$(CLANG) $< -L$(CUDA)/targets/x86_64-linux/lib -lcudart_static -ldl -lrt -pthread -o $@

$(OUT)/hip.bc: squares.cu | $(OUT)
	$(CLANG) $(HIP_FLAGS) --offload-device-only --no-gpu-bundle-output -c -emit-llvm $< -o $@

$(OUT)/hip.hsaco: $(OUT)/hip.bc
	$(MINILLC) -filetype=hsaco $< -o $@

$(OUT)/hip.fatbin: $(OUT)/hip.hsaco
	$(BUNDLER) -type=o -bundle-align=4096 -targets=host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--$(GFX) \
		-input=/dev/null -input=$< -output=$@

$(OUT)/hip.o: squares.cu $(OUT)/hip.fatbin
	$(CLANG) $(HIP_FLAGS) --offload-host-only -Xclang -fcuda-include-gpubinary -Xclang $(OUT)/hip.fatbin -c $< -o $@

$(OUT)/squares-hip: $(OUT)/hip.o
	$(CLANG) $< -L$(ROCM)/lib -Wl,-rpath,$(ROCM)/lib -lamdhip64 -o $@
