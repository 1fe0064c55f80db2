"""Has make build what goes into the wheel, or generate what goes into the sdist."""

import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class MakeHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        self.folder = tempfile.TemporaryDirectory()
        build = Path(self.folder.name)
        make = ["make", "-C", str(root), f"-j{os.cpu_count() or 1}", f"BUILD={build}"]
        make += [f"PYTHON={sys.executable}", f"CFLAGS={os.environ.get('CFLAGS', '-O2')}"]
        if (root / "PKG-INFO").exists():  # an sdist
            make.append("PREGENERATED=1")
        if self.target_name == "sdist":
            subprocess.run([*make, "generated"], check=True)
            build_data["force_include"][str(root / "gen")] = "gen"
            return
        subprocess.run([*make, "python", str(build / "ptxkit")], check=True)
        build_data["force_include"][str(build / "python/ptxkit")] = "ptxkit"
        build_data["shared_scripts"][str(build / "ptxkit")] = "ptxkit"
        build_data["pure_python"] = False
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["tag"] = f"cp310-abi3-{platform}"
