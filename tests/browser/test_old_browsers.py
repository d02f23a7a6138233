"""What stands in for the features that Safari 16.5 lacks, and the check that keeps others out."""

import subprocess

from playwright.sync_api import expect

from tests.browser.racing import PAGE_MODULE, button, shown
from tests.support.browser import PHONE
from tests.support.programs import ROOT, require

TOO_NEW = [
    ("css", "p { color: light-dark(red, blue); }", "light-dark"),
    ("css", "p { field-sizing: content; }", "field-sizing"),
    ("css", "p:popover-open { top: 0; }", "popover-open"),
    ("css", "@starting-style { p { top: 0; } }", "starting-style"),
    ("css", "ul { li { top: 0; } }", 'the nested selector "li"'),
    ("html", '<button popovertarget="menu">', "popovertarget"),
    ("js", "menu.showPopover();", "showPopover"),
    ("js", "Object.groupBy(cards, place);", "Object.groupBy"),
    ("js", "requestIdleCallback(draw);", "requestIdleCallback"),
    ("js", "/[a--b]/v.test(word);", "some of its syntax"),
    ("js", "export const words = await load();", "a top-level await"),
]


def test_the_check_names_each_feature_that_is_too_new(tmp_path):
    paths = [tmp_path / f"{number}.{kind}" for number, (kind, _, _) in enumerate(TOO_NEW)]
    for path, (_, source, _) in zip(paths, TOO_NEW, strict=True):
        path.write_text(source)

    command = [require("node"), ROOT / "scripts" / "oldest_browsers.mjs", *paths]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)

    assert checked.returncode == 1
    for path, (_, _, name) in zip(paths, TOO_NEW, strict=True):
        assert f"{path}: {name}" in checked.stderr


def test_only_a_browser_without_nesting_is_told_that_it_is_too_old(daily_site, new_page):
    def without_nesting(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("selector(&)", "selector(:no)"))

    page = new_page()
    page.goto(f"{daily_site.url}/join")
    expect(shown(page, "This browser is too old")).to_be_hidden()

    page.route("**/css/every-page.css", without_nesting)
    page.reload()
    expect(shown(page, "This browser is too old")).to_be_visible()


def test_toasts_rise_above_the_menu_until_a_tap_outside_closes_it(daily_site, new_page):
    page = new_page(**PHONE)
    page.goto(f"{daily_site.url}/join")
    button(page, "Menu").tap()
    menu = page.get_by_role("dialog", name="Menu")
    menu.click(position={"x": 4, "y": 100})  # its own padding is not the backdrop
    page.evaluate("() => { setTimeout = () => 0 }")  # so the toast stays
    page.evaluate(f"async () => (await {PAGE_MODULE}).toast('Copied')")
    expect(menu.locator(".toast")).to_be_visible()

    page.touchscreen.tap(20, 600)

    expect(menu).to_be_hidden()
    expect(page.locator("body > #toasts")).to_be_attached()
    expect(button(page, "Menu")).to_be_focused()
