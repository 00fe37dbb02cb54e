"""Finds the Java program."""

import os
import shlex
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def launcher() -> list[str]:
    """The command in $GCAS, or else the wheel's program, or else the checkout's."""
    if given := os.environ.get("GCAS"):
        return [given] if os.path.isfile(given) else shlex.split(given)
    program = PACKAGE / "program"
    if os.name != "posix":
        return [str(program / "gcas.cmd")]
    # Installers do not always keep a file's permission to be run.
    return [
        "/bin/sh",
        str((program if program.is_dir() else PACKAGE.parents[1]) / "gcas"),
    ]
