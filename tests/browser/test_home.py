from datetime import timedelta

import pytest
from playwright.sync_api import expect

from realtime.handshake import COOKIE
from tests.browser.racing import (
    NOON,
    POINT,
    button,
    expect_accessible,
    expect_screen,
    play_alone,
    set_dailies,
    type_guesses,
)
from tests.support.browser import PHONE

MIDNIGHT = NOON + timedelta(hours=12)


def test_the_dailies_and_six_rooms_fit_a_small_phones_first_screen(shared_site, remote, new_page):
    ada, host = remote(shared_site, "Ada"), remote(shared_site, "W" * 32)
    host.send(host.open_room(solo=True)[0], "resign")
    page = new_page(**PHONE)
    page.context.add_cookies([{"name": COOKIE, "value": ada.token, "url": shared_site.url}])
    # The fullest screen with the modes described, and the fullest without.
    for more, rooms in ((2, 2), (4, 6)):
        for _ in range(more):
            host.open_room(ada)
        page.goto(shared_site.url)
        expect(page.locator(".daily")).to_have_count(4)
        expect(page.locator(".your-rooms a", has_text="Played:")).to_have_count(rooms)
        expect(page.locator(".your-rooms")).to_be_in_viewport(ratio=1)
        expect(page.locator(".today > .columns")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == 375
    expect_accessible(page)

    page.get_by_role("switch", name="Calm play").tap()
    expect(page.get_by_role("switch", checked=True)).to_be_focused()
    assert page.evaluate("scrollY") == 0


def test_one_tap_plays_continues_and_shows_the_result(site, new_page):
    page = new_page(**PHONE)
    play_alone(page, set_dailies(site).url)
    type_guesses(page, "0 0 0")
    expect(page.locator(".game-row[aria-label]:not([data-typing])")).to_have_count(1)
    page.go_back()
    button(page, "Continue Euclidle Relative").tap()
    expect_screen(page, "play")
    type_guesses(page, POINT)
    expect_screen(page, "result")

    page.goto(site.url)
    expect(page.locator("#streak")).to_contain_text("1-day streak")
    page.locator(".daily", has_text="Solved in 2 guesses").tap(position={"x": 20, "y": 20})
    expect_screen(page, "result")


@pytest.mark.parametrize("ahead", [timedelta(days=1), timedelta(minutes=2)], ids=str)
def test_the_countdown_ignores_the_devices_clock(site, new_page, ahead):
    page = new_page()
    page.clock.set_system_time(MIDNIGHT - timedelta(seconds=100) + ahead)
    site.set_clock(MIDNIGHT - timedelta(seconds=100))
    page.goto(site.url)
    expect(page.locator(".sky")).to_contain_text("Sun 14 Mar")
    expect(page.get_by_role("timer")).to_contain_text("1:")


def test_the_page_turns_at_midnight_and_offers_the_unfinished_daily(site, new_page):
    page = new_page(**PHONE)
    play_alone(page, set_dailies(site).url)
    type_guesses(page, "0 0 0")
    expect(page.locator(".game-row[aria-label]:not([data-typing])")).to_have_count(1)
    site.set_clock(MIDNIGHT - timedelta(minutes=10))
    page.clock.install()
    page.goto(site.url)
    page.get_by_label("Room code").fill("ACD")
    expect(page.locator(".sky")).to_contain_text("Sun 14 Mar")

    site.set_clock(MIDNIGHT + timedelta(seconds=5))
    page.clock.fast_forward("10:05")

    expect(page.locator(".sky")).to_contain_text("Mon 15 Mar")
    expect(button(page, "Play Euclidle Relative")).to_be_visible()
    expect(page.get_by_label("Room code")).to_have_value("ACD")
    button(page, "Finish yesterday’s Euclidle Relative").tap()
    expect_screen(page, "play")
    type_guesses(page, POINT)
    expect_screen(page, "result")
    page.goto(site.url)
    expect(page.locator("#streak")).to_contain_text("1-day streak")
