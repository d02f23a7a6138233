"""How long a phone waits, in Chromium with its network slowed as the developer tools do."""

import os
from contextlib import ExitStack
from time import time

from playwright.sync_api import sync_playwright

from benchmarks.pages import both_sites
from benchmarks.servers import GENERATOR_CORE, SERVER_CORE
from tests.support.browser import launch
from tests.support.proxies import Nginx

BYTES_A_SECOND = 1.6e6 / 8
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
KEYS, NAME_FIELD = "large-board .game-key", "input[name=nickname]"
# The frame that first shows it, by the page's own clock, so that no polling is timed.
NOTE_WHEN_SHOWN = """
window.shown = new Promise(function look(note) {
  if (document.querySelector("%s")?.checkVisibility()) note(Date.now());
  else requestAnimationFrame(() => look(note));
})"""
PRESS_PLAY = """(mode) => {
  const { form } = document.querySelector(`[name=mode][value=${mode}]`);
  setTimeout(() => form.requestSubmit());
  return Date.now();
}"""


class Phone:
    """A browser with an empty cache, which notes what reaches the network once it is slowed."""

    def __init__(self, stack, browser, awaited):
        size = {"width": 375, "height": 667}
        # What a service worker fetched would not be slowed.
        context = browser.new_context(viewport=size, service_workers="block")
        self.page = stack.enter_context(context).new_page()
        self.page.add_init_script(NOTE_WHEN_SHOWN % awaited)
        self.tools = self.page.context.new_cdp_session(self.page)

    def slow_down(self):
        self.tools.send("Network.enable")
        self.tools.send("Network.emulateNetworkConditions", NETWORK)

    def shown_at(self):
        self.page.wait_for_url("**/r/*", wait_until="commit")
        return self.page.evaluate("window.shown")

    def fetched(self):
        """The bytes of each request that was not answered from the cache."""
        script = "performance.getEntries().map((each) => [each.name, each.transferSize])"
        return {name: size for name, size in self.page.evaluate(script) if size}


def returning(browser, url):
    """Plays one daily to fill the cache, and then times Play on the other."""
    with ExitStack() as stack:
        phone = Phone(stack, browser, KEYS)
        phone.page.goto(url)
        phone.page.evaluate(PRESS_PLAY, "absolute")
        phone.shown_at()
        phone.page.wait_for_load_state("networkidle")
        phone.page.goto(url, wait_until="networkidle")
        phone.slow_down()
        pressed = phone.page.evaluate(PRESS_PLAY, "relative")
        return phone.shown_at() - pressed, sum("/static/" in name for name in phone.fetched())


def invited(browser, link):
    with ExitStack() as stack:
        phone = Phone(stack, browser, NAME_FIELD)
        phone.slow_down()
        opened = time() * 1000
        phone.page.goto(link, wait_until="commit")
        wait = phone.shown_at() - opened
        phone.page.wait_for_load_state("networkidle")
        return wait, sum(phone.fetched().values()) / 1000


def phone(bench):
    with ExitStack() as stack:
        sites = both_sites(bench, stack)
        os.sched_setaffinity(0, {SERVER_CORE, GENERATOR_CORE})  # for the browser to inherit
        chromium = stack.enter_context(sync_playwright()).chromium
        os.sched_setaffinity(0, {SERVER_CORE})
        browser = stack.enter_context(launch(chromium, "--ignore-certificate-errors"))
        for subject, (server, room) in sites.items():
            wait, static = returning(browser, server.url)
            yield "ms from Play to the board, returning", subject, wait
            yield "static requests, returning", subject, static

            proxy = Nginx(server.folder / "nginx")
            proxy.site = server
            stack.enter_context(proxy)
            for way, url in {"direct": server.url, "through nginx": proxy.url}.items():
                wait, size = invited(browser, f"{url}/r/{room['code']}")
                yield f"ms from an invite link to its form, {way}", subject, wait
                yield f"kB for a first visit, {way}", subject, size
