"""Which encoding a text file is in."""

import codecs

UNICODE = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16LE",
    "utf-16-be": "UTF-16BE",
    "utf-32": "UTF-32",
    "utf-32-le": "UTF-32LE",
    "utf-32-be": "UTF-32BE",
}


def detect_encoding(content: bytes) -> str:
    """Python's name for a Unicode encoding or for Windows-1252. The content may not fit it."""
    # Imported here, so that only a page that reads a file loads it.
    import chardet

    # With more of the old encodings on offer, some Windows files are taken for them.
    found = chardet.detect(
        content, include_encodings=[*UNICODE, "cp1252"], max_bytes=len(content) + 1
    )
    return codecs.lookup(found["encoding"] or "utf-8").name
