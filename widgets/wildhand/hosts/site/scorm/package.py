"""Zipping lessons of a built site, a file at a time so that a page can show its progress."""

import io
from collections.abc import Iterator, Sequence
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from wildhand.course.outline import Outline
from wildhand.hosts.site.scorm.contents import Contents, Read
from wildhand.hosts.site.scorm.manifest import MANIFEST, manifest

_ALREADY_PACKED = (".bin", ".zip")
# Progress counts each of the few large files as this many small ones.
_LARGE, _WEIGHT = (*_ALREADY_PACKED, ".min.js"), 50


def pack(lessons: Sequence[Outline], read: Read, target: io.BytesIO) -> Iterator[float]:
    """Gives the share that is done. The package is whole once this ends."""
    contents = Contents(read)
    files = {lesson: contents.files_for(lesson) for lesson in lessons}
    weights = {
        name: _WEIGHT if name.endswith(_LARGE) else 1 for names in files.values() for name in names
    }
    done, total = 0, sum(weights.values())
    with ZipFile(target, "w") as archive:
        _add(archive, MANIFEST, manifest(files))
        for name, weight in weights.items():
            _add(archive, name, contents.read(name))
            done += weight
            yield done / total


def package(lessons: Sequence[Outline], read: Read) -> bytes:
    target = io.BytesIO()
    for _ in pack(lessons, read, target):
        pass
    return target.getvalue()


def _add(archive: ZipFile, name: str, content: bytes) -> None:
    entry = ZipInfo(name)
    # A plain file that the platform's web server may read.
    entry.external_attr = 0o100644 << 16
    archive.writestr(entry, content, ZIP_STORED if name.endswith(_ALREADY_PACKED) else ZIP_DEFLATED)
