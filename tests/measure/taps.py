"""From a tap on a move to the frame that shows it."""

from measure.pages import PLAY_PAGES
from measure.report import p95, report
from support.chromium import PHONE, new_device
from support.student import MOVE, is_over, open_table

TAPS_EACH = 30

TAP_TO_PAINT = """button => new Promise(done => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(button.closest('[data-game]'), { subtree: true, childList: true, characterData: true });
  button.click();
})"""


def report_taps(what, browser, host):
    times = [ms for name in PLAY_PAGES for ms in _taps(browser, host.page(name))]
    report(f"{what}: tap to paint, 95th percentile of {len(times)}", p95(times), "ms", 100)


def _taps(browser, url):
    times = []
    while len(times) < TAPS_EACH:
        page = new_device(browser, PHONE).new_page()
        page.emulate_media(reduced_motion="no-preference")
        table = open_table(page, url)
        while len(times) < TAPS_EACH and not is_over(table):
            times.append(table.locator(MOVE).first.evaluate(TAP_TO_PAINT))
            page.wait_for_timeout(100)
        page.goto("about:blank")
        page.context.close()
    return times
