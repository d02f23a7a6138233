"""The system's Chromium, driven by Playwright."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import patience
from tests.support.programs import require

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
MOVING = {"reduced_motion": "no-preference"}

UNWANTED_FEATURES = [
    # Each of these makes a frame, a compositor or a process where the last one would do.
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's, which has these.
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "ThirdPartyStoragePartitioning",
]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-site-isolation-trials",
    "--disable-software-rasterizer",
    "--disable-sync",
    "--in-process-gpu",
    "--js-flags=--single-threaded --min-semi-space-size=32 --no-flush-bytecode --no-opt",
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

    It has no service worker unless it asks, with `service_workers="allow"`. Nor does anything move
    without `**MOVING`, because drawing animations takes a third of the browser's time.
    """
    yield lambda **context_options: spare_pages.lend(LAPTOP | context_options)
    assert spare_pages.problems == []
