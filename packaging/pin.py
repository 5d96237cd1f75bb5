"""Regenerate the pinned requirements from pyproject.toml. Needs uv on the PATH.

python3 packaging/pin.py              keep each pin that still fits
python3 packaging/pin.py --upgrade    move to the newest versions
"""

import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
DEVELOPMENT = "packaging/requirements-dev.txt"

# run.py installs the checkout without build isolation, so that the build tools are pinned too.
BUILD_TOOLS = "hatchling\neditables\n"


def pin(output: str, *options: str) -> None:
    command = ["uv", "pip", "compile", "pyproject.toml", "-", "--universal", "--python-version", "3.11"]
    command += ["--quiet", "--no-annotate", "--custom-compile-command", "python3 packaging/pin.py"]
    subprocess.run([*command, "-o", output, *options], input=BUILD_TOOLS, text=True, cwd=CHECKOUT, check=True)


if __name__ == "__main__":
    if not shutil.which("uv"):
        sys.exit("This needs uv on the PATH: pip install uv")
    pin(DEVELOPMENT, "--extra", "dev", *sys.argv[1:])
    pin("packaging/requirements.txt", "--constraint", DEVELOPMENT)
    pin("packaging/requirements-package.txt", "--extra", "package", "-c", DEVELOPMENT, *sys.argv[1:])
