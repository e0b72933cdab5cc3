"""The release that ratios are taken against. It is measured in the same run as today's code."""

import subprocess
import tarfile
from io import BytesIO
from pathlib import Path

RELEASE = "aaa08f7"


def checkout(directory: Path) -> Path:
    """Unpack the release from this repository's history, and return its root."""
    command = ["git", "-C", str(Path(__file__).parents[1]), "archive", RELEASE]
    archive = subprocess.run(command, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(directory / RELEASE, filter="data")
    return directory / RELEASE
