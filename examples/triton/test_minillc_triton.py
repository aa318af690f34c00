"""Compiles a kernel ahead of time for both vendors, and runs the assembly in minisim. It needs no GPU."""

import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

import minillc_triton

TARGETS = {"gfx942": GPUTarget("hip", "gfx942", 64), "sm_80": GPUTarget("cuda", 80, 32)}


@triton.jit
def double(x, SIZE: tl.constexpr):  # type: ignore[no-untyped-def]  # Triton reads annotations as types of its own
    places = x + tl.arange(0, SIZE)
    tl.store(places, 2 * tl.load(places))


def build(cpu: str) -> Any:
    source = triton.compiler.ASTSource(double, {"x": "*i32", "SIZE": "constexpr"}, {"SIZE": 4})
    return triton.compile(source, target=TARGETS[cpu], options={"num_warps": 1})


class HookTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        triton.knobs.cache.dir = str(self.folder)
        triton.knobs.runtime.add_stages_inspection_hook = None

    def test_a_warm_cache_does_not_hide_the_hook(self) -> None:
        for cpu in TARGETS:
            build(cpu)
        minillc_triton.install()
        for cpu, target in TARGETS.items():
            kernel = build(cpu)
            self.assertEqual(kernel.metadata.back_end, "minillc")
            self.assertEqual(kernel.kernel[:4], b"\x7fELF")
            assembly = self.folder / "double.s"
            assembly.write_text(kernel.asm["ptx" if target.backend == "cuda" else "amdgcn"])
            launch = ["--kernel", "double", "--block", str(target.warp_size), "i32[]=1,2,3,4", "i64=0", "i64=0"]
            printed = subprocess.check_output(["minisim", f"-mcpu={cpu}", assembly, *launch], text=True)
            self.assertEqual(printed, "arg0: i32[]=2,4,6,8\n")

    def test_a_refusal_falls_back_and_says_so(self) -> None:
        minillc_triton.install("false")
        with self.assertWarns(minillc_triton.FallbackWarning):
            self.assertEqual(build("gfx942").metadata.back_end, "llvm")


if __name__ == "__main__":
    unittest.main()
