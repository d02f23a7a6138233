"""The helpers wait for a page to move on, and still fail if it never does."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.racing import accessibility_violations, button, expect_accessible, shown
from tests.support import patience

TWINS = "<button>Go</button><button onclick='this.textContent = `Gone`'>Go</button>"


@pytest.fixture
def page(new_page):
    page = new_page()
    page.set_content(TWINS)
    return page


def lose_a_twin_soon(page):
    page.evaluate("setTimeout(() => document.querySelector('button').remove(), 500)")


def test_an_expectation_waits_until_its_locator_matches_one_thing(page):
    lose_a_twin_soon(page)
    expect(button(page, "Go")).to_be_visible()


def test_an_action_waits_until_its_locator_matches_one_thing(page):
    lose_a_twin_soon(page)
    button(page, "Go").click()
    expect(button(page, "Gone")).to_be_visible()


def test_a_locator_that_stays_ambiguous_fails(page, monkeypatch):
    monkeypatch.setattr(patience, "SECONDS", 0.2)
    with pytest.raises(Error, match="strict mode violation"):
        button(page, "Go").click()


def test_each_audit_sees_the_page_as_it_is_then(page):
    def unlabelled():
        return [each for each in accessibility_violations(page) if each.startswith("button-name")]

    assert unlabelled() == []
    page.evaluate("document.querySelectorAll('button').forEach((each) => each.replaceChildren())")
    assert len(unlabelled()) == 2


def test_a_contrast_that_is_poor_only_in_the_dark_is_found(page):
    page.set_content("""<html lang="en"><title>Hi</title>
        <style>@media (prefers-color-scheme: dark) { p { color: #ddd } }</style><p>Hello</p>""")
    with pytest.raises(AssertionError, match=r"(?s)dark.*color-contrast"):
        expect_accessible(page)


def test_shown_text_leaves_out_toasts_and_the_announcer(page):
    page.set_content(
        "<h1>Hi</h1><div id='toasts'><p>Hi</p></div><div id='announcer'><p>Hi</p></div>"
    )
    expect(shown(page, "Hi")).to_have_count(1)
    expect(shown(page, "Hi")).to_have_role("heading")
