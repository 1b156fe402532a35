"""Firefox and WebKit. Playwright drives only its own builds of them, so these use Selenium."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from support.servers import free_port

# A redraw may replace a control, and a double tap's shield covers one for a moment.
_PASSING = (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)


def _program(*names, get):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is missing. Get {get}.")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox", get="Firefox")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("network.proxy.type", 0)
    # Firefox's own services must not reach for the internet.
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(_program("geckodriver", get="it from conda-forge"))
    with webdriver.Firefox(options, service) as driver:
        yield Tab(driver)


@contextmanager
def webkit():
    program = _program("WebKitWebDriver", get="Debian's webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display:
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "*"}
        service = webdriver.WebKitGTKService(program, free_port(), env=os.environ | settings)
        with webdriver.WebKitGTK(options, service) as driver:
            yield Tab(driver)


@contextmanager
def _screen():
    command = [_program("Xvfb", get="Debian's xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Tab:
    """A pretend student who needs no more than CSS selectors."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(900, 900)

    def until(self, condition, what):
        return WebDriverWait(self.driver, 60, 0.05, _PASSING).until(lambda _: condition(), what)

    def has(self, selector):
        shown = "return [...document.querySelectorAll(arguments[0])].some(one => one.offsetWidth)"
        return self.driver.execute_script(shown, selector)

    def wait_for(self, selector):
        self.until(lambda: self.has(selector), selector)

    def find(self, selector):
        found = self.driver.find_element("css selector", selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    def tap(self, selector):
        self.until(lambda: not self.has(".wh-tap-shield"), "the shield to go")
        self.until(lambda: self.find(selector).click() or True, selector)

    def stored(self, slot):
        return json.loads(
            self.driver.execute_script(f"return localStorage['wildhand:main:{slot}']")
        )

    def play(self, table, choose):
        """Tap what `choose` names until the table is over."""
        drawn = f"return document.querySelector('{table}').innerHTML"
        while True:
            self.wait_for(f'{table}[data-state="over"], {table} button[data-move]')
            if self.has(f'{table}[data-state="over"]'):
                return
            before = self.driver.execute_script(drawn)
            self.tap(f"{table} {choose()}")
            self.until(lambda: self.driver.execute_script(drawn) != before, "a move")  # noqa: B023

    def solve(self, position):
        table = f'[data-position="{position}"]'
        hinted = ":is(button.wh-hinted, .wh-hinted > [data-move], [data-hinted])"

        def follow_the_hint():
            if self.has(f"{table} .wh-result"):
                return "[data-move]"
            return hinted if self.has(f"{table} {hinted}") else ".wh-tools button"

        self.play(table, follow_the_hint)
        assert self.has(f'{table}[data-solved="true"]')

    def answer(self, question):
        box = f'[data-question="{question.id}"]'
        self.wait_for(box)
        asked = question.fresh(self.stored("seed")).asked
        key = asked.key()
        if asked.name == "read":
            self.find(f"{box} input").send_keys(key)
        elif asked.name == "claim":
            for part in key:
                self.find(f"{box} textarea[name={part}]").send_keys(f"This is my {part}")
        else:
            for item in [key] if isinstance(key, str) else key:
                self.tap(f'{box} [data-item="{item}"]')
                if asked.name == "match":
                    self.tap(f'{box} [data-target="{key[item]}"]')
        if asked.name not in ("choose", "predict"):
            self.tap(f"{box} [data-check]")
        self.wait_for(f'{box}[data-done="true"]')
