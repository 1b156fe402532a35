"""Voilà makes a new Jinja environment for each request. This lets them share compiled code."""

from collections.abc import MutableMapping
from types import CodeType
from typing import Any, ClassVar

from jinja2 import BytecodeCache, Environment, FileSystemLoader, Template
from jinja2.bccache import Bucket


class _InMemory(BytecodeCache):
    # By the checksum of the source, so that an edited template is compiled again.
    _compiled: ClassVar[dict[tuple[str, str], CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key, bucket.checksum] = bucket.code


class CompileOnceLoader(FileSystemLoader):
    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        environment.bytecode_cache = _InMemory()
        return super().load(environment, name, globals)
