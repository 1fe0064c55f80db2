"""instrument_triton.py [PTXAS]: compiles a Triton kernel without a GPU, and counts its stores."""

import subprocess
import sys
import tempfile
from pathlib import Path

import ptxkit
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


def add(x: tl.tensor, y: tl.tensor, out: tl.tensor, n: int, BLOCK: tl.constexpr) -> None:
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    is_inside = offsets < n
    total = tl.load(x + offsets, mask=is_inside) + tl.load(y + offsets, mask=is_inside)
    tl.store(out + offsets, total, mask=is_inside)


signature = {"x": "*fp32", "y": "*fp32", "out": "*fp32", "n": "i32", "BLOCK": "constexpr"}
source = ASTSource(triton.jit(add), signature, {"BLOCK": 1024})
module = ptxkit.parse(triton.compile(source, target=GPUTarget("cuda", 90, 32)).asm["ptx"])

for parameter in module.info()["kernels"][0]["params"]:
    print(f"{parameter['offset']:4} {parameter['type']} {parameter['name']}")

kernel = module.kernels[0]
counter, address = kernel.add_parameter("u64"), kernel.add_register("u64")
next(kernel.instructions).insert_before(f"ld.param.u64 {address}, [{counter}];")
for instruction in kernel.instructions:
    if instruction.opcode == "st" and instruction.space == ".global":
        instruction.insert_before(f"{instruction.guard or ''} red.add.u64 [{address}], 1;")

needed = module.requires()
print(f"needs .version {needed.version}; its code runs from {needed.target} on")
module.retarget(ptx=needed.version)

with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "add.ptx")
    path.write_text(str(module))
    ptxas = sys.argv[1] if len(sys.argv) > 1 else triton.knobs.nvidia.ptxas.path
    subprocess.run([ptxas, "-arch", "sm_90a", path, "-o", path.with_suffix(".cubin")], check=True)
    print(f"ptxas assembled it, with {str(module).count('red.add')} stores counted")
