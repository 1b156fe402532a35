"""One page's kernel, with none of the waits and bookkeeping that a page has no use for."""

import asyncio
import time
from contextlib import suppress
from queue import Empty
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from wildhand.hosts.voila.forking import CAN_FORK, ForkedKernel


class ForkingProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        arguments = cmd[cmd.index("-f") :]
        kernel = await asyncio.to_thread(ForkedKernel, arguments, kwargs["env"], kwargs["cwd"])
        self.process, self.pid, self.pgid = kernel, kernel.pid, kernel.pid  # type: ignore[assignment]
        return self.connection_info


class CellClient(AsyncKernelClient):
    """Runs a page's cells, for which two of a client's five channels are enough."""

    def start_channels(self, *args: bool, **kwargs: bool) -> None:
        # It knocks before the kernel listens, and would wait up to 200 ms to knock again.
        self.context.setsockopt(zmq.RECONNECT_IVL, 15)
        super().start_channels(stdin=False, hb=False, control=False)

    def stop_channels(self) -> None:
        self.shell_channel.stop()
        self.iopub_channel.stop()
        self.context.destroy(linger=0)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Jupyter's own goes on to wait for 200 ms of silence."""
        started = time.monotonic()
        while await self.is_alive() and (timeout is None or time.monotonic() - started < timeout):
            self.kernel_info()
            with suppress(Empty):
                await self.iopub_channel.get_msg(timeout=0.5)
                return
        raise RuntimeError("The kernel did not start.")


class PageKernel(ServerKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(client_factory=CellClient, **kwargs)
        if CAN_FORK:
            self.provisioner = ForkingProvisioner(kernel_spec=self.kernel_spec, parent=self)

    def emit(self, schema_id: str, data: object) -> None:
        """Nothing listens for these events, and each kernel would load their schema anew."""


class PageConnection(ZMQChannelsWebsocketConnection):
    def connect(self) -> asyncio.Future[None] | None:
        # TCP would hold each reply for 40 ms, until the "busy" before it was acknowledged.
        self.websocket_handler.set_nodelay(True)
        return super().connect()
