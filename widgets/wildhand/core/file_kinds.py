"""What a file holds, by its first bytes. A file's name often says otherwise."""

import re
from enum import Enum


class FileKind(Enum):
    ZIP = rb"PK\x03\x04|PK\x05\x06"
    OLD_OFFICE = rb"\xd0\xcf\x11\xe0"
    PDF = rb"%PDF"
    PICTURE = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*"
    PICTURE_OR_VIDEO = rb"....ftyp"
    RICH_TEXT = rb"\{\\rtf"
    MARKUP = rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)"
    OTHER = rb""


def kind_of(content: bytes) -> FileKind:
    return next(kind for kind in FileKind if re.match(kind.value, content[:200], re.DOTALL))
