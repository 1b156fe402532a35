"""The laptop's address, found by listing its interfaces. Nothing is contacted."""

import socket
from ipaddress import ip_address

import psutil

# Virtual machines, containers and VPNs: a student's phone cannot reach these.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "bridge",
)


def laptop_addresses() -> list[str]:
    """IPv4 addresses that others may reach, the likeliest first."""
    states = psutil.net_if_stats()
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family != socket.AF_INET or (name in states and not states[name].isup):
                continue
            address = ip_address(entry.address)
            if not (address.is_loopback or address.is_link_local):
                ranked.append(
                    (name.lower().startswith(_VIRTUAL), not address.is_private, entry.address)
                )
    return [address for *_, address in sorted(ranked)]
