"""The `gcas` command, for those who installed the wheel."""

import os
import subprocess
import sys

from ._launcher import launcher


def main() -> None:
    command = [*launcher(), *sys.argv[1:]]
    if os.name == "posix":
        os.execvp(command[0], command)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
