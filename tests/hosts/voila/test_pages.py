import asyncio
import os
import sys
from pathlib import Path

from support import servers
from support.client import Client, in_event_loop

# scripts/check_install.sh names the command of an installation outside the checkout.
COMMAND = os.environ.get("WILDHAND_COMMAND", Path(sys.executable).with_name("wildhand"))
PAGES = sorted(path.stem for path in (servers.ROOT / "lessons").glob("*.ipynb"))


@in_event_loop
async def test_the_command_serves_every_page_and_its_files():
    port = servers.free_port()
    with servers.running([COMMAND, "--no-browser", "--port", port], port) as server:
        client, two_at_once = Client(server), asyncio.Semaphore(2)

        async def check(name):
            async with two_at_once:
                page = await client.open(server.page(name))
                assert "data-fault" not in page.html and page.widgets, name
                await page.resume()
                for script in {traits["spec"]["script"] for traits in page.widgets.values()}:
                    assert (
                        await client.fetch(f"{server.url}wildhand/static/{script}.js")
                    ).code == 200
                await page.leave()

        await asyncio.gather(*map(check, PAGES))
        for name in ("wildhand.css", "plotly.min.js", "display.ttf", "art/jaguar.svg"):
            assert (await client.fetch(f"{server.url}wildhand/static/{name}")).code == 200
