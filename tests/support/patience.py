"""Makes every locator wait out a passing ambiguity.

Playwright waits while a locator matches nothing, but fails at once if it matches two things, as it
may on the screen that the page is about to leave. One that stays ambiguous still fails.
"""

import functools
import time

from playwright.sync_api import Error, Locator, LocatorAssertions

SECONDS = 30


def patient(method):
    @functools.wraps(method)
    def retrying(*arguments, **options):
        __tracebackhide__ = True
        deadline = time.monotonic() + (options.get("timeout") or SECONDS * 1000) / 1000
        while True:
            try:
                return method(*arguments, **options)
            except (AssertionError, Error) as error:
                if "strict mode violation" not in str(error) or time.monotonic() > deadline:
                    raise
            time.sleep(0.05)

    return retrying


def teach_locators():
    for kind in (Locator, LocatorAssertions):
        for name, method in list(vars(kind).items()):
            if callable(method) and not name.startswith("_"):
                setattr(kind, name, patient(method))
