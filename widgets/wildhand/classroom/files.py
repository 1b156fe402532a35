"""Writing the class's small files, so that a full disk or a crash leaves the old one whole."""

import os
import tempfile
from pathlib import Path


def write_whole(file: Path, text: str) -> None:
    """Only its owner can read the file. One that already holds this text is not touched."""
    content = text.encode()
    if file.is_file() and file.read_bytes() == content:
        return
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(handle)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
