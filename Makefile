# build, dist, test, update-golden, lint and soak need only Go. docs/testing.md describes every target.

GO ?= go
SOAK ?= 10m
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

# Where .ci/run puts ptxas. One that is already on the PATH comes first.
export PATH := $(PATH):$(CURDIR)/.tools/cuda/bin

.PHONY: build dist test update-golden update-kernels update-profile conformance integration playground serve prove race lint soak bench

build:
	$(GO) build -o bin/ ./cmd/...

dist:
	$(GO) run ./internal/tool/dist --version=$(VERSION) --out=dist $(PLATFORMS)

playground:
	$(GO) run ./internal/tool/playground/build

serve:
	$(GO) run ./internal/tool/playground/build -serve=localhost:8080

test:
	$(GO) test ./...

update-golden:
	$(GO) test ./test -run '^Test(Golden(Costs)?|Supported)$$' -update
	$(GO) test ./test -run '^TestCommands$$/(transcripts|api)' -update

# The kernels' IR is stored, so that the tests need no clang. It names no AMD processor, and so suits all.
CLANG := clang-22 -O2 -S -emit-llvm -nogpulib -ffreestanding -ffp-contract=off -fno-ident
update-kernels:
	cd test/kernels && for c in *.c; do \
		$(CLANG) --target=amdgcn-amd-amdhsa $$c -o $${c%.c}.amdgcn.ll && \
		$(CLANG) --target=nvptx64-nvidia-cuda -march=sm_80 --cuda-feature=+ptx80 $$c -o $${c%.c}.nvptx64.ll || exit 1; \
	done

# Go's test cache cannot see the vendors' tools change, hence -count.
conformance:
	$(GO) test -tags conformance -count=1 $(sort $(dir $(shell grep -rl '^//go:build conformance' --include='*_test.go' .)))

integration: build
	test/integration.sh

# RULES names rule files to prove instead of the built-in combines.
prove:
	$(GO) run ./test/rules/prove $(RULES)

# The library is called from many goroutines, and a module is compiled on several.
race:
	$(GO) test -race . ./internal/core/cost
	$(GO) test -race ./test -run Threads

lint:
	@unformatted=$$(gofmt -l .) && [ -z "$$unformatted" ] || { echo "gofmt would change:" $$unformatted; exit 1; }
	$(GO) vet ./...
	$(GO) vet -tags conformance ./...
	GOOS=windows $(GO) vet ./...
	GOOS=js GOARCH=wasm $(GO) vet ./internal/tool/playground/wasm
	cd examples/pass && $(GO) vet . && "$$(cd ../.. && $(GO) tool -n staticcheck)" .
	$(GO) tool staticcheck ./...
	$(GO) tool staticcheck -tags conformance ./...

soak:
	$(GO) test ./test -v -run '^TestSoak$$' -soak=$(SOAK) -timeout=0

bench: build
	$(GO) run ./test/bench -minillc bin/minillc test/kernels
	$(GO) test ./test -run '^$$' -bench . -benchmem

# The Go compiler inlines by this profile when it builds cmd/minillc.
update-profile:
	GOGC=800 $(GO) test -trimpath ./test -run '^$$' -bench CompileKernels -benchtime 4s -o "$${TMPDIR:-/tmp}/minillc.test" \
		-cpuprofile $(CURDIR)/cmd/minillc/default.pgo
