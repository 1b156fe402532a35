"""Python's errors in a teacher's words."""

import re
import traceback
from pathlib import Path


def cause_of(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"Python cannot read line {error.lineno}: {error.msg}."
    if isinstance(error, TypeError) and re.search("missing .*'(right|answer)'", str(error)):
        return "It has no right answer."
    text = str(error).rstrip(".")
    said = text if isinstance(error, ValueError) else f"{type(error).__name__}: {text}"
    said += "" if said.endswith("?") else "."
    lines = [
        frame.lineno
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).parent.name == "activities"
    ]
    return f"{said} See line {lines[-1]} of the activities file." if lines else said
