"""The system's Chromium, driven by Playwright."""

import pytest
from playwright.sync_api import expect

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
    "--no-first-run",
]
# A page lives for seconds: too few for compiling with care, or collecting by halves, to pay.
V8_FLAGS = [
    "--initial-old-space-size=128",
    "--min-semi-space-size=32",
    "--no-flush-bytecode",
    "--no-incremental-marking",
    "--no-maglev",
    "--no-memory-reducer",
    "--no-opt",
    "--no-script-streaming",
    "--single-threaded",
]
# For a browser that makes no screenshots.
THRIFTY = [
    "--enable-features=NetworkServiceInProcess2",
    # With no memory for pixels, it still lays out and composes each frame, but fills none in.
    "--force-gpu-mem-available-mb=0",
    f"--js-flags={' '.join(V8_FLAGS)}",
]

expect.set_options(timeout=patience.SECONDS * 1000)
patience.teach_locators()


def launch(browser_type, *flags):
    """The headless shell comes first, because it loads a page for under half the processor time."""
    program = require("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return browser_type.launch(executable_path=program, args=[*FLAGS, *flags])


@pytest.fixture
def new_page(spare_pages):
    """Gives a page with its own cookies. An uncaught error or CSP violation fails the test.

    It has no service worker unless it asks, with `service_workers="allow"`. Nor does anything move
    without `**MOVING`, because drawing animations takes a third of the browser's time. A
    test that takes a screenshot must be marked `painted`.
    """
    yield lambda **context_options: spare_pages.lend(LAPTOP | context_options)
    assert spare_pages.problems == []
