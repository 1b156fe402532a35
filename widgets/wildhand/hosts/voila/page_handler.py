"""Serving one page, and seeing that its kernel does not outlive it."""

import asyncio
from collections.abc import Mapping
from uuid import uuid4

from tornado import web
from voila.tornado.handler import TornadoVoilaHandler

from wildhand.course.folder import course_folder, notebooks_in
from wildhand.hosts.voila.kernels import claimed


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    _kernel_id = ""
    _abandoned = False
    _is_whole = False

    @web.authenticated
    async def get(self, path: str) -> None:
        # By exact name, so that no other spelling of a path can slip past `admit`.
        if path not in {notebook.name for notebook in notebooks_in(course_folder())}:
            raise web.HTTPError(404)
        kernels = self.kernel_manager
        await self.admit(path)
        sent = False
        try:
            await self._stream(path)
            sent = not self._abandoned
        finally:
            if self._kernel_id in kernels:
                kernels.page_sent(self._kernel_id)
            # A page left while it loads never says goodbye to its kernel.
            if not sent or self._kernel_id not in kernels.owners:
                await kernels.end(self._kernel_id)

    async def _stream(self, path: str) -> None:
        """Voilà sends each of a page's hundreds of snippets alone, which is slow and packs ill."""
        loop, flush = asyncio.get_running_loop(), None
        try:
            async for snippet in self.get_generator(path=path):
                # Voilà would wait for ever on a kernel that never started and has been culled.
                if self._kernel_id not in self.kernel_manager:
                    break
                self.write(snippet)
                if flush is None or flush.when() <= loop.time():
                    flush = loop.call_later(0.01, self._flush_if_open)
        finally:
            self._is_whole = True

    def _flush_if_open(self) -> None:
        if not self._is_whole:
            self.flush()

    async def admit(self, page: str) -> None:
        self.claim_kernel("", {})

    def claim_kernel(self, owner: str, environment: Mapping[str, str]) -> None:
        self._kernel_id = str(uuid4())
        self.kernel_manager.owners[self._kernel_id] = owner
        claimed.set((self._kernel_id, environment))

    def on_connection_close(self) -> None:
        self._abandoned = True
