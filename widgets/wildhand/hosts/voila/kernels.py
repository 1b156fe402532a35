"""How the launcher starts kernels."""

import sys
from collections.abc import Mapping
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import PeriodicCallback

from wildhand.hosts.voila.forking import ONE_THREAD
from wildhand.hosts.voila.page_kernel import PageKernel

# The id and the extra environment of the kernel that the current request is about to start.
claimed: ContextVar[tuple[str, Mapping[str, str]]] = ContextVar("claimed")

_ROUND_MS = 2000

# A page needs no history file, completions or debugger, and starts sooner without them.
_ARGV = [
    sys.executable,
    "-Xfrozen_modules=on",
    "-c",
    "import sys; sys.modules.update(debugpy=None, jedi=None); "
    "from ipykernel.kernelapp import launch_new_instance; launch_new_instance()",
    "-f",
    "{connection_file}",
    "--HistoryManager.enabled=False",
]


class OwnInterpreter(KernelSpecManager):
    """Offers one kernel, that of the running interpreter, whatever else is installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(argv=_ARGV, display_name="Python 3", language="python")

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}


class PageKernels(AsyncMappingKernelManager):
    """One kernel for each open page."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs["kernel_manager_class"] = f"{PageKernel.__module__}.{PageKernel.__name__}"
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        # Who each kernel is for, oldest first. One that has yet to start counts too.
        self.owners: dict[str, str] = {}
        # The kernels whose pages have been sent whole.
        self.serving: set[str] = set()
        self._rounds = PeriodicCallback(self._end_the_dead, _ROUND_MS)

    def of_owner(self, owner: str) -> list[str]:
        return [kernel_id for kernel_id, known in self.owners.items() if known == owner]

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        kernel_id, environment = claimed.get()
        kwargs["env"] |= {**ONE_THREAD, **environment}
        return await super().start_kernel(kernel_id=kernel_id, **kwargs)

    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter reads every message to tell when a kernel is idle. Ours is once its page goes."""
        self._idle_from_now(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # A page that is still being made needs its kernel, however long that takes.
        kernel: Any = self.get_kernel(kernel_id)
        if kernel_id in self.serving or not await kernel.is_alive():
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    def page_sent(self, kernel_id: str) -> None:
        self.serving.add(kernel_id)
        self._idle_from_now(kernel_id)
        if not self._rounds.is_running():
            self._rounds.start()

    async def _end_the_dead(self) -> None:
        """A dead kernel's socket stays open, and its page would take the silence for slowness."""
        for kernel_id in list(self.serving):
            kernel: Any = self.get_kernel(kernel_id) if kernel_id in self.serving else None
            if kernel and not kernel.shutting_down and not await kernel.is_alive():
                await self.end(kernel_id)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            self._idle_from_now(kernel_id)

    def _idle_from_now(self, kernel_id: str) -> None:
        kernel: Any = self.get_kernel(kernel_id)
        kernel.execution_state, kernel.last_activity = "idle", datetime.now(UTC)

    async def end(self, kernel_id: str) -> None:
        """A kernel that is still starting is ended by its page, which finds it has no owner."""
        self.owners.pop(kernel_id, None)
        if kernel_id in self.serving:
            self.serving.discard(kernel_id)
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        self.owners.pop(kernel_id, None)
        self.serving.discard(kernel_id)
        if kernel_id in self:
            # A page that hangs up in mid-shutdown leaves four sockets open for its return.
            self.stop_buffering(kernel_id)  # type: ignore[no-untyped-call]
        return super().remove_kernel(kernel_id)
