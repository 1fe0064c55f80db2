"""A large Triton kernel, compiled without a GPU."""

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


def attend(a: tl.tensor, b: tl.tensor, c: tl.tensor, n: int, TILE: tl.constexpr) -> None:
    rows, inner = tl.program_id(0) * TILE + tl.arange(0, TILE), tl.arange(0, 64)
    scores = tl.zeros((TILE, TILE), tl.float32)
    for k in tl.static_range(0, 1024, 64):
        left = tl.load(a + rows[:, None] * n + (k + inner)[None, :], mask=rows[:, None] < n)
        right = tl.load(b + (k + inner)[:, None] * n + rows[None, :], mask=rows[None, :] < n)
        scores = tl.exp(scores - tl.max(scores, 1)[:, None]) + tl.dot(left, right)
    tl.store(c + rows[:, None] * n + rows[None, :], scores)


def compile_ptx() -> str:
    signature = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "n": "i32", "TILE": "constexpr"}
    source = ASTSource(triton.jit(attend), signature, {"TILE": 128})
    return str(triton.compile(source, target=GPUTarget("cuda", 90, 32)).asm["ptx"])
