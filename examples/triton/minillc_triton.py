"""Makes Triton 3.6 compile its LLVM IR with minillc. Call install() before the first kernel is compiled."""

import hashlib
import re
import shutil
import subprocess
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from triton import knobs

Metadata = dict[str, Any]
Stage = Callable[[str, Metadata], str]


class FallbackWarning(UserWarning):
    """minillc refused a kernel, so LLVM compiled it."""


def install(minillc: str = "minillc") -> None:
    """Replaces the amdgcn and ptx stages. A kernel's metadata.back_end then says who compiled it."""
    program = shutil.which(minillc)
    if program is None:
        raise FileNotFoundError(f"{minillc} is not on the PATH")

    def hook(backend: Any, stages: dict[str, Stage], options: Any, language: Any, capability: int | None) -> None:
        stage, flags = ("amdgcn", _amd_flags(options)) if capability is None else ("ptx", _nvidia_flags(options, capability))
        if options.enable_fp_fusion:
            flags.append("-fp-contract=fast")
        stages[stage] = _with_minillc([program, *flags], stages[stage])

    knobs.runtime.add_stages_inspection_hook = hook
    # The hook is no part of the cache's key, so each build of minillc gets a cache of its own.
    build = hashlib.sha256(Path(program).read_bytes() + Path(__file__).read_bytes()).hexdigest()[:16]
    knobs.cache.dir = str(Path(knobs.cache.dir, f"minillc-{build}"))


def _amd_flags(options: Any) -> list[str]:
    return [f"-mcpu={options.arch}"]


def _nvidia_flags(options: Any, capability: int) -> list[str]:
    from triton.backends.nvidia.compiler import get_features, sm_arch_from_capability

    return [f"-mcpu={sm_arch_from_capability(capability)}", f"-mattr={get_features(options, capability)}", "-nvptx-short-ptr"]


def _with_minillc(command: list[str], with_llvm: Stage) -> Stage:
    def compile_stage(ir: str, metadata: Metadata) -> str:
        done = subprocess.run(command, input=ir, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            warnings.warn(f"falling back to LLVM: {done.stderr.strip()}", FallbackWarning, stacklevel=2)
            metadata["back_end"] = "llvm"
            return with_llvm(ir, metadata)
        (metadata["name"],) = re.findall(r"(?:\.amdhsa_kernel|\.entry) (\w+)", done.stdout)
        metadata["back_end"] = "minillc"
        return done.stdout

    return compile_stage
