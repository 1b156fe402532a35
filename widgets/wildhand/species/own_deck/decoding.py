"""From a file's bytes to its text, with what a teacher needs to know about its encoding."""

import codecs
import re

from wildhand.core.encodings import UNICODE, detect_encoding
from wildhand.core.file_kinds import FileKind, kind_of
from wildhand.species.own_deck.report import DeckError, Report
from wildhand.species.own_deck.text import quoted, tidy

SAVE_AS = "Save your table as .xlsx or as CSV UTF-8, and try again."
CHOOSE_ENCODING = (
    "If letters look wrong, choose the file's encoding in the upload page's menu or with "
    "--encoding, or save the file as CSV UTF-8."
)
# The upload page's menu: each codec with its name and its use. --encoding takes any other too.
ENCODINGS = {
    "utf-8": ("UTF-8", "any language"),
    "utf-16": ("UTF-16", "any language"),
    "cp1252": ("Windows-1252", "Western Europe"),
    "mac-roman": ("Mac Roman", "CSV Macintosh"),
    "cp850": ("MS-DOS", "Western Europe"),
    "cp437": ("IBM437", "MS-DOS, United States"),
    "iso8859-15": ("ISO-8859-15", "Western Europe"),
    "cp1250": ("Windows-1250", "Central Europe"),
    "iso8859-2": ("ISO-8859-2", "Central Europe"),
    "cp1251": ("Windows-1251", "Cyrillic"),
    "koi8-r": ("KOI8-R", "Cyrillic"),
    "cp1253": ("Windows-1253", "Greek"),
    "cp1254": ("Windows-1254", "Turkish"),
    "cp1255": ("Windows-1255", "Hebrew"),
    "cp1256": ("Windows-1256", "Arabic"),
    "cp1257": ("Windows-1257", "Baltic"),
    "cp1258": ("Windows-1258", "Vietnamese"),
    "cp874": ("Windows-874", "Thai"),
    "cp932": ("Windows-932", "Japanese, Shift JIS"),
    "gb18030": ("GB18030", "Simplified Chinese"),
    "cp950": ("Windows-950", "Traditional Chinese, Big5"),
    "cp949": ("Windows-949", "Korean"),
}
_NAMES = {codec: name for codec, (name, _) in ENCODINGS.items()} | UNICODE
_CODECS = {name.casefold(): codec for codec, (name, _) in ENCODINGS.items()}

_NOT_TABLES = {
    FileKind.OLD_OFFICE: "an old .xls workbook, or an Office file with a password",
    FileKind.PDF: "a PDF",
    FileKind.PICTURE: "a picture",
    FileKind.PICTURE_OR_VIDEO: "a picture or a video",
    FileKind.RICH_TEXT: "a word-processor document",
    FileKind.MARKUP: "a web page or XML",
}
_CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x19]")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f\xa0][^\s,;|\"]{0,20}")


def decode(content: bytes, report: Report, encoding: str | None = None) -> str:
    if kind := _NOT_TABLES.get(kind_of(content)):
        raise DeckError(f"This file is {kind}, which cannot be read as a deck. {SAVE_AS}")
    codec = codec_named(encoding) if encoding else detect_encoding(content)
    name = _NAMES.get(codec, codec)
    start = content[:2000].decode(codec, "replace")
    if len(_CONTROL_CODE.findall(start)) > len(start) / 20:
        if encoding:
            raise DeckError(f"Read as {name}, this file does not hold text.\n{CHOOSE_ENCODING}")
        raise DeckError(f"This file does not hold text, so it is not a CSV file. {SAVE_AS}")
    try:
        text = content.decode(codec).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = len((content[: error.start].decode(codec, "replace") + ".").splitlines())
        raise DeckError(
            f"Line {line} cannot be read as {name}. The file is in another encoding, "
            f"or it is damaged or cut short.\n{CHOOSE_ENCODING}"
        ) from None
    if encoding or not (codec in UNICODE or text.isascii()):
        report.encoding_note = f"{_read_as(name, text)} {CHOOSE_ENCODING}"
        report.note(report.encoding_note)
    elif codec in UNICODE and name != "UTF-8":
        report.note(f"The text is read as {name}.")
    return text


def codec_named(encoding: str) -> str:
    try:
        codec = codecs.lookup(_CODECS.get(encoding.casefold(), encoding)).name
        # Python also has codecs that are not for text files, such as base64 and idna.
        b"a,b\n".decode(codec, "replace")
    except (LookupError, ValueError):
        raise DeckError(
            f"{quoted(tidy(encoding))} is not a known text encoding. "
            "Try utf-8, windows-1252, mac-roman, ms-dos or windows-1251."
        ) from None
    return codec


def _read_as(name: str, text: str) -> str:
    """With a word that shows at a glance whether the encoding is the right one."""
    if word := _ACCENTED_WORD.search(text):
        return f"The text is read as {name}, which gives {quoted(tidy(word[0]))}."
    return f"The text is read as {name}."
