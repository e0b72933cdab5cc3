"""Reading the files that users bring."""

from pathlib import Path

from engines import BadSetup, Phrase
from engines.core.documents import MAX_BYTES


def read_limited(path: Path) -> bytes:
    """Read just enough to tell that a file is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadSetup(Phrase("file-unreadable", cause=error.strerror)) from None
