"""`gamemaster demo` as a real process, and a person at its page in Chromium.

with demo("--lang", "ja") as url, chromium() as browser:
    screen = Screen(browser, url, PHONE)
    screen.command("/new pandemic")
    screen.switch_to(2)
    screen.tap("参加")
    screen.page.screenshot(path="lobby.png")
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
PHONE, DESKTOP = (360, 740), (1100, 800)
PATIENCE_MS = 60_000

_ROOT = Path(__file__).parents[2]
_CONTROLS = ".row button:enabled, .row option:not([hidden])"


@contextmanager
def demo(*flags, **settings):
    """The page's address. Fails if the demo logged anything, or does not stop cleanly."""
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--port", "0", *flags]
    environment = os.environ | {"PYTHONPATH": str(_ROOT), "GAMEMASTER_LANG": "en"} | settings
    with TemporaryDirectory() as folder, Path(folder, "log").open("w+", encoding="utf-8") as log:
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=log
        ) as process:
            try:
                if address := re.search(rb"http://\S+/", process.stdout.readline()):
                    yield address[0].decode()
            finally:
                process.terminate()
                process.wait()
                log.seek(0)
                print(logged := log.read(), end="", file=sys.stderr)
        assert not logged
        assert process.returncode == 0 or os.name == "nt"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


class Screen:
    """Each action returns once the page shows the bot's answer to it."""

    def __init__(self, browser, url, size=DESKTOP, scale=1):
        viewport = {"width": size[0], "height": size[1]}
        self.page = browser.new_page(viewport=viewport, device_scale_factor=scale)
        self.page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(url)
        self.messages = self.page.locator("article")
        self.board = self.page.locator("article:not(.private)").last
        """The newest message that everybody here can see."""
        self.panel = self.page.locator("article.private").last
        """The newest that only this user can."""
        self.settle()

    def settle(self):
        self.page.wait_for_selector("main[aria-busy=false]")

    def switch_to(self, user):
        """By number, from 1."""
        self.page.locator("#users button").nth(user - 1).click()
        self.settle()

    def open(self, place):
        """0 is the channel, -1 the user's DMs, and threads lie between."""
        self.page.locator("#channels button").nth(place).click()
        self.settle()

    def called(self):
        """The users that the open channel's table is waiting for."""
        marks = self.page.locator("#users button").evaluate_all("all => all.map(b => b.className)")
        return [number for number, mark in enumerate(marks, 1) if mark]

    def type(self, line):
        """What is offered for it."""
        self.page.fill("#typed", line)
        self.settle()
        return self.page.locator("#offers button").all_inner_texts()

    def command(self, line, **options):
        """`/play end`; options go by their English names and raw values: `epidemics=5`."""
        self.type(line)
        for name, value in options.items():
            field = self.page.locator(f"#fields [name={name}]")
            is_menu = field.evaluate("field => field.tagName") == "SELECT"
            text = str(value).lower() if isinstance(value, bool) else str(value)
            (field.select_option if is_menu else field.fill)(text)
        self.page.press("#typed", "Enter")
        self.settle()

    def labels(self, message):
        """Of its buttons and its menus' options."""
        return message.locator(_CONTROLS).all_text_contents()

    def tap(self, label, message=None):
        """The button or option whose label holds this, by default on the newest that has one."""
        having = self.page.locator(_CONTROLS, has_text=label)
        message = message or self.messages.filter(has=having).last
        exact = message.locator(_CONTROLS, has_text=re.compile(f"^{re.escape(label)}$"))
        control = (exact if exact.count() else message.locator(having)).first
        if value := control.get_attribute("value"):
            control.locator("..").select_option(value)
        else:
            control.click()
        self.settle()

    def pick(self, *labels):
        """Tick some members of the set on the panel, and send them."""
        self.panel.locator("summary").click()
        for label in labels:
            self.panel.locator("details label", has_text=label).first.click()
        self.panel.locator("details button").click()
        self.settle()

    def wait_for_pictures(self):
        self.page.wait_for_function("[...document.images].every(image => image.complete)")
