import asyncio
import signal
import socket

import psutil
import pytest

from support import servers
from support.client import Client, in_event_loop
from wildhand.cli.main import main


@in_event_loop
async def test_the_root_leads_to_the_index_and_ctrl_c_leaves_no_kernel():
    with servers.wildhand() as server:
        reply = await Client(server).fetch(server.url)
        assert reply.code == 200 and reply.effective_url == server.page("index")
        kernels = server.kernels()
        assert len(kernels) == 1
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert not any(kernel.is_running() for kernel in kernels)
        assert "Traceback" not in server.output()


def test_a_busy_port_gets_the_next_free_one():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with servers.wildhand(port=port) as server:
            servers.wait_until(lambda: "Ctrl-C" in server.output())
            taken = [
                link.laddr
                for link in psutil.Process(server.process.pid).net_connections()
                if link.status == "LISTEN"
            ]
            assert [address.ip for address in taken] == ["127.0.0.1"]
            assert port < taken[0].port < port + 10 and f":{taken[0].port}/" in server.output()


@in_event_loop
async def test_a_page_left_while_it_loads_leaves_no_kernel():
    with servers.wildhand() as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"GET /voila/render/index.ipynb HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        await reader.readline()
        assert server.kernels()
        writer.close()
        await writer.wait_closed()
        assert servers.wait_until(lambda: not server.kernels())


@in_event_loop
async def test_a_page_that_hangs_up_during_its_goodbye_leaves_no_open_file():
    with servers.wildhand() as server:
        client, open_files = Client(server), psutil.Process(server.process.pid).num_fds
        await (await client.open(server.page("index"))).leave()
        await asyncio.sleep(0.5)
        before = open_files()
        for delay in (0.005, 0.02, 0.05):
            page = await client.open(server.page("index"))
            asyncio.get_running_loop().call_later(delay, page.socket.close)
            goodbye = f"{server.url}voila/api/shutdown/{page.kernel_id}"
            await client.fetch(goodbye, method="POST", body="")
        await asyncio.sleep(0.5)
        assert servers.wait_until(lambda: open_files() <= before, 20)
        assert "websocket_ping" not in server.output()


@in_event_loop
async def test_a_wrong_address_gets_our_own_page(server):
    for url in (server.page("nothing"), f"{server.url}elsewhere"):
        reply = await Client(server).fetch(url)
        assert reply.code == 404 and b"No page lives here" in reply.body
        assert b"https://" not in reply.body


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--host", "0.0.0.0"], "Add --class"),
        (["--code", "ABC123"], "go with --class"),
        (["simulate", "biodiversity", "--players", "7"], "2 to 6"),
        (["simulate", "biodiversity", "--bots", "easy,easy,easy,wise"], "easy, normal, hard"),
    ],
)
def test_impossible_options_name_the_cause(words, message, capsys):
    assert main(words) == 2
    assert message in capsys.readouterr().err
