"""Voilà makes a new Jinja environment for each request. This lets them share compiled code."""

from types import CodeType
from typing import ClassVar

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from voila import notebook_renderer
from voila.exporter import VoilaExporter


class _InMemory(BytecodeCache):
    # By the checksum of the source, so that an edited template is compiled again.
    _compiled: ClassVar[dict[tuple[str, str], CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key, bucket.checksum] = bucket.code


class _Exporter(VoilaExporter):  # type: ignore[misc]
    @property
    def environment(self) -> Environment:
        environment: Environment = super().environment
        environment.bytecode_cache = _InMemory()
        return environment


def share_compiled_templates() -> None:
    # Voilà has no setting for its exporter, nor for the exporter's environment.
    notebook_renderer.VoilaExporter = _Exporter
