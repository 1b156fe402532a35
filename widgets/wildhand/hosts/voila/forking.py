"""On Linux, each kernel is a copy of one process that has already imported what pages need.

A copy starts in a fraction of the time, and shares most of its memory with the others.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from multiprocessing import forkserver
from multiprocessing.process import BaseProcess

# Windows cannot fork, and macOS's own libraries are not safe in a copy.
CAN_FORK = sys.platform == "linux"

# numpy would start a thread, with its own buffers, for every core in every kernel.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}


def start_original() -> None:
    """Start the process that is copied. Should it die, the next kernel starts another."""
    # The safe path keeps a stray `random.py` in the teacher's folder from being imported.
    os.environ.update(ONE_THREAD, PYTHONSAFEPATH="1")
    forkserver.set_forkserver_preload([f"{__package__}.preloaded"])
    forkserver.ensure_running()


class ForkedKernel:
    """As much of `subprocess.Popen` as Jupyter uses. Making one waits for the original."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str], environment: Mapping[str, str], folder: str) -> None:
        # Some names are members of an enum, and the copy would import all of Voilà to read them.
        plain = {str(name): value for name, value in environment.items()}
        self._process: BaseProcess = multiprocessing.get_context("forkserver").Process(
            target=_be_a_kernel, args=(arguments, plain, folder), daemon=True
        )
        self._process.start()
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self.poll()

    def send_signal(self, number: int) -> None:
        if self.pid and self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


def _be_a_kernel(arguments: list[str], environment: dict[str, str], folder: str) -> None:
    """Runs in the copy, and leaves it as a kernel started afresh would be."""
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path.insert(0, "")
    threading.Thread(target=_exit_with_server, daemon=True).start()
    # A notebook may start processes of its own, in the usual way.
    multiprocessing.current_process().daemon = False
    multiprocessing.set_start_method(None, force=True)

    import ipywidgets
    from ipykernel.kernelapp import IPKernelApp

    # Python reseeds its own generator in a copy. numpy does not.
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()
    # Once the original is gone the server counts its copies as dead, so they leave with it.
    kernel = IPKernelApp.instance(parent_handle=os.getppid())
    kernel.initialize(arguments)  # type: ignore[no-untyped-call]
    # ipywidgets does this on import, but there was no kernel then.
    ipywidgets.register_comm_target()
    kernel.start()  # type: ignore[no-untyped-call]


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
