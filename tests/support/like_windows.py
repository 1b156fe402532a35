"""The `wildhand` command as on Windows: no forking, and a `select` that takes few sockets."""

import select
import sys

from wildhand.cli.main import main
from wildhand.hosts.voila import forking, many_sockets

MOST = 8
real_select = select.select


def limited_select(readers, writers, failing, timeout=None):
    if max(len(readers), len(writers)) > MOST:
        raise ValueError("too many file descriptors in select()")
    return real_select(readers, writers, failing, timeout)


if __name__ == "__main__":
    select.select = limited_select
    many_sockets.BatchingSelector._select = staticmethod(limited_select)
    many_sockets.MOST_AT_ONCE, many_sockets.SELECT_IS_LIMITED = MOST, True
    forking.CAN_FORK = False
    sys.exit(main(sys.argv[1:]))
