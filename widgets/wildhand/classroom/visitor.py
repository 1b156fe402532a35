"""Who a kernel works for, as the class server vouches for it through the kernel's environment."""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Visitor:
    # Where the class's data is kept.
    folder: Path
    is_teacher: bool
    # Names one browser for as long as it keeps its cookie. Never show it to another student.
    device: str
    code: str
    # The server's address on the school's network, ending in a slash.
    address: str
    # The name of the page that the kernel runs.
    page: str = ""
    # The folder that holds all of the teacher's classes, if that is not `folder`.
    home: Path | None = None

    @property
    def join_link(self) -> str:
        return f"{self.address}voila/render/class.ipynb?token={self.code}"

    def to_environment(self) -> dict[str, str]:
        return {
            "WILDHAND_CLASS_FOLDER": str(self.folder),
            "WILDHAND_ROLE": "teacher" if self.is_teacher else "student",
            "WILDHAND_DEVICE": self.device,
            "WILDHAND_CODE": self.code,
            "WILDHAND_ADDRESS": self.address,
            "WILDHAND_PAGE": self.page,
            "WILDHAND_CLASSES": str(self.home or self.folder),
        }


def visitor() -> Visitor | None:
    """None unless this kernel was started by `wildhand serve --class`."""
    given = os.environ
    if "WILDHAND_DEVICE" not in given:
        return None
    return Visitor(
        Path(given["WILDHAND_CLASS_FOLDER"]),
        given["WILDHAND_ROLE"] == "teacher",
        given["WILDHAND_DEVICE"],
        given["WILDHAND_CODE"],
        given["WILDHAND_ADDRESS"],
        given["WILDHAND_PAGE"],
        Path(given["WILDHAND_CLASSES"]),
    )
