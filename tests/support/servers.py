"""Starting servers on loopback, and ending them."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
KERNELS = {
    # With no bytecode, every kernel would compile the package again.
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONSTARTUP": str(Path(__file__).with_name("same_deals.py")),
}


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path
    prefix: str = "/"
    # Where the notebooks are, from the server's root.
    folder: str = ""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def page(self, name, query=""):
        return f"{self.url}voila/render/{self.folder}{name}.ipynb{query}"

    def output(self):
        return self.log.read_text()

    def kernels(self):
        found = []
        for child in self.processes()[1:]:
            try:
                command = " ".join(child.cmdline())
                # A forked kernel has the command line of the process that it is a copy of.
                forked = "forkserver" in command and child.ppid() != self.process.pid
                if forked or "ipykernel" in command:
                    found.append(child)
            except psutil.Error:
                continue
        return found

    def processes(self):
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, port, cwd=None, env=None, **where):
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch) / "server.log"
        private = {
            name: f"{scratch}/{name}"
            for name in ("JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR")
        }
        with log.open("w") as sink:
            process = subprocess.Popen(
                [str(word) for word in command],
                cwd=cwd or scratch,
                env={**os.environ, **KERNELS, **private, **(env or {})},
                stdout=sink,
                stderr=subprocess.STDOUT,
                # A test run in the background inherits an ignored Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
            )
        try:
            wait_until(lambda: process.poll() is not None or listens(port))
            assert process.poll() is None, log.read_text()
            yield Server(process, port, log, **where)
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


def wildhand(*flags, port=None, env=None):
    port = port or free_port()
    command = [sys.executable, "-m", "wildhand", "serve", "--no-browser", "--port", port, *flags]
    return running(command, port, env=env)


def jupyter(app, *flags, root=ROOT, python=sys.executable, env=None):
    """Jupyter Server or JupyterLab at the repository's root and under a prefix, as on Binder."""
    port, prefix = free_port(), "/user/a-student/"
    command = [
        python,
        "-m",
        app,
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--port={port}",
        f"--ServerApp.base_url={prefix}",
        "--IdentityProvider.token=",
        *flags,
    ]
    return running(command, port, cwd=root, env=env, prefix=prefix, folder="lessons/")
