"""A racer of a `Field` opens its room in a browser, and comes and goes."""

from tests.browser.racing import expect_connection, skip_lingering
from tests.browser.watching import sign_in


def visit(page, room, racer):
    sign_in(page, racer)
    page.goto(f"{room.site.url}/r/{room.code}")
    expect_connection(page, "live")
    skip_lingering(page)
    return page


def return_to_tab(page):
    """The page also asks for the time then, and so learns that the site's clock has moved."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def podium_steps(page):
    return page.get_by_role("list", name="Podium").get_by_role("listitem")
