import pytest
from playwright.sync_api import expect

from tests.browser.boards import WORDS, Race, enter, expect_row_and_keys_in_view
from tests.browser.racing import COLOUR_RULES, accessibility_violations, expect_accessible
from tests.support.browser import PHONE

GAMES = {
    "relative": ("euclidle", "5 5 5 5", {"axes": 4}, ["2222", "6512"]),
    "absolute": ("euclidle", "5 5 5", {}, ["569"]),
    "classic": ("tarsierdle", WORDS, {}, ["seals", "stone", "3cabinet"]),
    "draw": ("tarsierdle", WORDS, {}, ["seals", "3cabinet"]),
}


def mid_game(site, page, mode):
    game, answer, options, guesses = GAMES[mode]
    enter(Race(site, game, answer, mode=mode, options=options).open(page), *guesses)
    return page


@pytest.mark.parametrize("mode", GAMES)
def test_axe_finds_nothing_mid_game_in_any_palette(shared_site, new_page, mode):
    page = mid_game(shared_site, new_page(**PHONE, reduced_motion="reduce"), mode)
    page.keyboard.type("3a\n")
    expect(page.locator(".game-notice")).to_be_visible()

    expect_accessible(page)
    page.evaluate("document.documentElement.dataset.contrast = 'high'")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_violations(page, COLOUR_RULES) == [], scheme


@pytest.mark.parametrize("mode", ["relative", "draw"])
def test_the_row_and_the_keys_fit_small_and_large_screens(shared_site, new_page, mode):
    page = mid_game(shared_site, new_page(reduced_motion="reduce"), mode)

    for width, height in [(320, 568), (375, 667), (768, 1024), (1280, 600), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        expect_row_and_keys_in_view(page)


@pytest.mark.parametrize("mode", ["relative", "draw"])
def test_tab_goes_through_the_board_and_out_again(shared_site, new_page, mode):
    page = mid_game(shared_site, new_page(), mode)
    buttons = page.locator(".game-board :is(button, [tabindex='0']):visible").count()

    inside = []
    for _ in range(buttons + 1):
        page.keyboard.press("Tab")
        inside.append(page.evaluate("Boolean(document.activeElement.closest('.game-board'))"))

    assert inside == [True] * buttons + [False]
