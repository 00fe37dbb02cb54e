"""Builds the Java program with Maven, and puts it into the wheel as `gcas/program`.

GCAS_ARCHIVE may name a gcas-VERSION.zip that has already been built.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The launchers, the jar, and the licences of the libraries inside it.
PARTS = ("gcas", "gcas.cmd", "lib", "licenses", "THIRD-PARTY.txt")


class ProgramHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.unpacked = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # The package then starts the checkout's own launcher.
        with zipfile.ZipFile(os.environ.get("GCAS_ARCHIVE") or self.build()) as archive:
            archive.extractall(self.unpacked.name)
        top = Path(self.unpacked.name, f"gcas-{self.metadata.version}")
        # The jar holds ONNX Runtime for this kind of machine only.
        platform = re.sub(r"\W", "_", sysconfig.get_platform())
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
        for part in PARTS:
            build_data["force_include"][str(top / part)] = f"gcas/program/{part}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact: str) -> None:
        self.unpacked.cleanup()

    def build(self) -> Path:
        checkout = Path(self.root).parent
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError("building gcas needs Maven and a JDK, 17 or later")
        options = "--batch-mode --quiet -Dquick -Parchive -Dmaven.test.skip -pl cli -am"
        subprocess.run([maven, *options.split(), "package"], cwd=checkout, check=True)
        return checkout / "cli" / "target" / f"gcas-{self.metadata.version}.zip"
