"""An event loop for Windows, where `select` watches 512 sockets at most and a page takes 12."""

import asyncio
import select
import selectors
import sys
import time

SELECT_IS_LIMITED = sys.platform == "win32"
MOST_AT_ONCE = 512
# With several batches there is no one call to wait in, so they are looked at this often.
_PAUSE_SECONDS = 0.002


class BatchingSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = list(self.get_map().values())
        if len(keys) <= MOST_AT_ONCE:
            return super().select(timeout)
        ready = [
            found
            for first in range(0, len(keys), MOST_AT_ONCE)
            for found in _ready_now(keys[first : first + MOST_AT_ONCE])
        ]
        if not ready and (timeout is None or timeout > 0):
            time.sleep(min(timeout or _PAUSE_SECONDS, _PAUSE_SECONDS))
        return ready


def _ready_now(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a connection that failed in the third list.
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    writable |= failed
    events = (
        selectors.EVENT_READ * (key.fd in readable) | selectors.EVENT_WRITE * (key.fd in writable)
        for key in keys
    )
    return [(key, event) for key, event in zip(keys, events, strict=True) if event]


def use_batching_loop() -> None:
    asyncio.set_event_loop(asyncio.SelectorEventLoop(BatchingSelector()))
