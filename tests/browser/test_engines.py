"""One room, with a racer each in Chromium, Firefox and WebKit."""

import os
from pathlib import Path

import pytest

from tests.browser import engines
from tests.browser.racing import (
    PAGE_MODULE,
    POINT,
    WORDS,
    choose,
    expect_soon,
    make_room,
    save,
    set_dailies,
)
from tests.support.browser import PHONE

PODIUM = "[...document.querySelectorAll('.podium li')].map((step) => step.textContent)"
START_AT_ONCE = """import("/static/js/api.js").then(async ({ api }) => {
    const route = `rooms/${location.pathname.split("/").at(-1)}/commands`;
    return (await api("POST", route, { id: crypto.randomUUID(), type: "start", countdown: 0 })).ok;
})"""
BACKGROUND = "getComputedStyle(document.body).backgroundColor"


@pytest.fixture
def windows(new_page, tmp_path):
    with engines.firefox(tmp_path) as firefox, engines.webkit(tmp_path) as webkit:
        chromium = engines.Chromium(new_page(**PHONE))
        yield {"Chromium": chromium, "Firefox": firefox, "WebKit": webkit}


def photograph(windows, scene):
    if folder := os.environ.get("PUZZLERACE_TEST_PICTURES"):
        for name, window in windows.items():
            Path(folder, f"{scene}-{name}.png").write_bytes(window.picture())


def guess(window, text):
    """The next keys must wait, as a board takes none while a guess is on its way."""
    window.wait_for("large-board:not(:has([data-pending])) .game-key")
    window.type(text.replace(" ", "") + "\n")


def race(windows, game, miss, answers):
    assert windows["Chromium"].evaluate(START_AT_ONCE)
    for window in windows.values():
        window.wait_for("[data-screen=play]")
        guess(window, miss)
        window.wait_for("large-board:not(:has([data-pending])) [data-colour]")
        window.go(window.evaluate("location.href"))  # a running race loads its board differently
        window.wait_for("large-board [data-colour]")
    photograph(windows, f"{game}-play")
    for window in windows.values():
        for answer in answers:
            guess(window, answer)
        window.wait_for("body:not([data-screen=play])")
    for window in windows.values():
        window.wait_for(".podium")
        steps = window.evaluate(PODIUM)
        assert [name for name in windows if any(name in step for step in steps)] == list(windows)
    photograph(windows, f"{game}-podium")


@pytest.mark.painted
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call
def test_three_engines_race_both_games_to_the_podium(make_site, windows):
    site = set_dailies(make_site(env=engines.LISTENING))
    host, *guests = windows.values()
    code = make_room(host.page, site.url, "Chromium")
    for name in list(windows)[1:]:
        windows[name].go(f"{site.url}/r/{code}")
        windows[name].wait_for("input[name=nickname]")
        windows[name].type(name)
        windows[name].press("Join")
        windows[name].wait_for("[data-screen=lobby]")
    photograph(windows, "lobby")
    race(windows, "euclidle", "9 8 7", [POINT])

    host.press("Rematch")
    for guest in guests:
        guest.press("To the lobby")
    choose(host.page, "Tarsierdle", "Today’s")
    save(host.page)
    for window in windows.values():
        assert window.evaluate(BACKGROUND) == "rgb(251, 243, 226)"
        window.evaluate("localStorage.setItem('theme', 'dark')")
    race(windows, "tarsierdle", "house", WORDS.split())

    for window in windows.values():
        assert window.evaluate(BACKGROUND) == "rgb(20, 18, 43)"
        assert window.errors() == []
    for guest in guests:  # an error would have been heard
        guest.evaluate("void " + PAGE_MODULE + ".then(({ byId }) => byId('planted'))")
        expect_soon(guest.errors, [f"/r/{code}: Error: The page has no #planted"])
