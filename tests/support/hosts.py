"""Hosts for widgets that are tested with no server."""

from wildhand.hosts.voila.kernel_host import KernelHost


def host_with(monkeypatch, environment):
    """The host of a kernel that was started with these variables."""
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return KernelHost()
