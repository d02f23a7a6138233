"""The system's Chromium, driven by Playwright."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import patience
from tests.support.programs import require

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-software-rasterizer",
    "--disable-sync",
    "--js-flags=--single-threaded --min-semi-space-size=32",
    "--no-first-run",
]

expect.set_options(timeout=patience.SECONDS * 1000)
patience.teach_locators()


def launch(browser_type, *flags):
    """The headless shell comes first, because it loads a page for under half the processor time."""
    program = require("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return browser_type.launch(executable_path=program, args=[*FLAGS, *flags])


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


@pytest.fixture
def new_page(browser, spare_pages):
    """Gives a page with its own cookies. An uncaught error or CSP violation fails the test.

    It has no service worker unless it asks, with `service_workers="allow"`.
    """
    yield lambda **context_options: spare_pages.lend(LAPTOP | context_options)
    assert spare_pages.problems == []
