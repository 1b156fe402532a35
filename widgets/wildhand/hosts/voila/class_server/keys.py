"""The class code and the teacher's key. They are kept, so that a restart locks no one out."""

import json
import os
import re
import secrets
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from platformdirs import user_data_path

from wildhand.core.errors import Refusal
from wildhand.core.formats import read_versioned

FORMAT = 1
# No vowels, so that no code spells a word, and nothing that looks like something else.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"


@dataclass(frozen=True)
class Keys:
    code: str
    teacher: str
    # Signs the cookies.
    secret: str


def class_folder() -> Path:
    return Path(os.environ.get("WILDHAND_DATA") or user_data_path("wildhand", appauthor=False))


def class_keys(folder: Path, code: str | None = None) -> Keys:
    """The keys kept in the folder, or new ones. A given code replaces the kept one."""
    if code is not None and not re.fullmatch(r"[A-Za-z0-9_-]{3,64}", code):
        raise Refusal("A class code has 3 to 64 plain letters, digits or dashes.")
    file = folder / "keys.json"
    keys = _kept(file) or Keys(
        "".join(secrets.choice(_CODE_LETTERS) for _ in range(6)),
        secrets.token_urlsafe(24),
        secrets.token_hex(32),
    )
    keys = replace(keys, code=code or keys.code)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(json.dumps({"format": FORMAT, **asdict(keys)}))
    except OSError as error:
        raise Refusal(
            f"Cannot keep the class's data in {folder}: {error.strerror}. "
            "Set WILDHAND_DATA to another folder."
        ) from error
    return keys


def _kept(file: Path) -> Keys | None:
    if not file.is_file():
        return None
    try:
        kept = read_versioned(
            json.loads(file.read_bytes()), FORMAT, code=str, teacher=str, secret=str
        )
    except ValueError as error:
        raise Refusal(
            f"{file} cannot be read. Delete it to get new keys; students then join again."
        ) from error
    return Keys(kept["code"], kept["teacher"], kept["secret"])
