"""Keys, taps and pastes on the large boards."""

import unicodedata

import pytest
from playwright.sync_api import expect

from tests.browser.boards import (
    PLAYED,
    TYPED,
    WORDS,
    Race,
    enter,
    expect_row_and_keys_in_view,
    expect_typed,
    key,
    stop_time,
    type_at_once,
)
from tests.support.browser import PHONE


@pytest.fixture
def points(shared_site):
    return Race(shared_site, "euclidle", "3 1 4")


@pytest.fixture
def words(shared_site):
    return Race(shared_site, "tarsierdle", WORDS)


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def key_down(page, **event):
    """For what Playwright's keyboard has no key."""
    page.dispatch_event("body", "keydown", event)


def test_enter_twice_on_the_fifth_guess_uses_five_rows(points, new_page):
    page = points.open(new_page())
    enter(page, "000", "111", "222", "333")
    stop_time(page)

    type_at_once(page, *"444", "Enter", "Enter", "9")

    expect_typed(page, "9")
    expect(page.locator(PLAYED)).to_have_count(5)
    assert len(points.guesses()) == 5


def test_a_fast_typist_on_a_good_network_loses_no_keys(words, new_page):
    page = words.open(new_page())
    stop_time(page)

    type_at_once(page, *"salsa", "Enter", *"notes", "Enter", *"stx", "Backspace", "o")

    expect_typed(page, "sto")
    assert words.guesses() == ["salsa", "notes"]


def test_a_refused_word_stays_to_be_mended_and_costs_nothing(words, new_page):
    page = words.open(new_page())

    page.keyboard.type("salsq\n")

    expect(page.locator(".game-notice")).to_contain_text("not in the dictionary")
    expect_typed(page, "salsq")
    page.keyboard.press("Backspace")
    expect(page.locator(".game-notice")).to_have_count(0)
    enter(page, "a")
    assert words.guesses() == ["salsa"]


def test_dead_keys_shortcuts_and_an_input_methods_enter_do_nothing(words, new_page):
    page = words.open(new_page())
    page.keyboard.type("sal")

    key_down(page, key="Dead")
    key_down(page, key="Process", keyCode=229)
    key_down(page, key="x", isComposing=True)
    key_down(page, key="x", ctrlKey=True)
    page.keyboard.type("SA")
    key_down(page, key="Enter", isComposing=True)
    key_down(page, key="Enter", keyCode=229)
    page.keyboard.press("Backspace")

    expect_typed(page, "sals")
    assert words.guesses() == []


def test_a_full_width_digit_is_that_digit_pasted_or_typed(points, new_page):
    page = points.open(new_page())

    paste(page, "\N{FULLWIDTH DIGIT SEVEN}")
    key_down(page, key="\N{FULLWIDTH DIGIT TWO}")

    expect_typed(page, "72")


# What each layout types on the keys Q, W, E, B and S.
LAYOUTS = {
    "Russian": "йцуиы",
    "Greek": ";ςεβσ",
    "Hebrew": "/'קנד",
    "Arabic": ["ض", "ص", "ث", "لا", "س"],
    "Hindi": "ौैावे",
    "Thai": "ๆไำิห",
    "Korean": "ㅂㅈㄷㅠㄴ",
}


def test_a_non_latin_layout_types_the_latin_letters_on_its_keys(words, new_page):
    page = words.open(new_page())

    for typed in LAYOUTS.values():
        for letter, cap in zip(typed, "QWEBS", strict=True):
            key_down(page, key=letter, code=f"Key{cap}")
        expect_typed(page, "qwebs")
        type_at_once(page, *["Backspace"] * 5)
        expect_typed(page, "")


def test_a_latin_layout_types_its_own_letters_without_accents(words, new_page):
    page = words.open(new_page())
    dotless_i = "\N{LATIN SMALL LETTER DOTLESS I}"
    presses = {"KeyQ": "a", "KeyM": ",", "Digit2": "é", "Semicolon": "Ö", "KeyI": dotless_i}

    for code, typed in presses.items():
        key_down(page, key=typed, code=code)

    expect_typed(page, "aeoi")


def test_the_digits_of_every_script_are_typed_and_pasted(points, new_page):
    page = points.open(new_page())
    sevens = [each for each in map(chr, range(0x20000)) if unicodedata.decimal(each, 0) == 7]
    read = """async (sevens) => {
        const { plain } = await import("/static/js/games/common/characters.js");
        return plain(sevens.join(""));
    }"""

    type_at_once(page, *"۲٣४")
    expect_typed(page, "234")
    paste(page, "\N{RIGHT-TO-LEFT MARK}۹، ۸، ۶")
    expect_typed(page, "986")
    assert page.evaluate(read, sevens) == "7" * len(sevens)


def test_azertys_top_row_and_a_pad_without_num_lock_type_digits(points, new_page):
    page = points.open(new_page())

    key_down(page, key="(", code="Digit9", shiftKey=True)
    key_down(page, key="é", code="Digit2")
    key_down(page, key="ArrowLeft", code="Numpad4")
    key_down(page, key="7", code="Digit7", shiftKey=True)
    page.keyboard.press("NumpadEnter")

    expect(page.locator(PLAYED)).to_have_count(1)
    assert points.guesses() == [[2, 4, 7]]


def test_a_pasted_point_fills_the_row_unless_it_does_not_fit(points, new_page):
    page = points.open(new_page())

    for text, cells in {"(5, 6, 7)": "567", "123": "123", " 9\t8\t07\n": "987"}.items():
        paste(page, text)
        expect_typed(page, cells)

    for text in ("10 2 3", "-1 2 3", "1.5 2", "1 2 3 4", "1234", "here"):
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".game-notice")).to_have_count(0)
        paste(page, text)
        expect(page.locator(".game-notice")).to_contain_text("3 whole numbers from 0 to 9")
        expect_typed(page, "987")


def test_a_pasted_word_is_cleaned_and_a_long_one_is_not_cut_short(words, new_page):
    page = words.open(new_page())

    paste(page, " “Cafés” ")
    expect_typed(page, "cafes")

    paste(page, "balance")
    expect(page.locator(".game-notice")).to_contain_text("5 letters")
    expect_typed(page, "cafes")


def test_two_quick_taps_on_backspace_remove_two_letters_without_zoom(words, new_page):
    page = words.open(new_page(**PHONE))
    for letter in "sals":
        key(page, letter).tap()
    box = key(page, "Backspace").bounding_box()
    touch = page.context.new_cdp_session(page)

    centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.touchscreen.tap(**centre)
    page.touchscreen.tap(**centre)

    expect_typed(page, "sa")
    assert page.evaluate("visualViewport.scale") == 1
    # Chromium never zooms such a page on a double tap. Safari goes by this.
    expect(key(page, "Backspace")).to_have_css("touch-action", "manipulation")
    expect_row_and_keys_in_view(page)

    for kind, spread in [("touchStart", 20), *(("touchMove", gap) for gap in range(30, 150, 10))]:
        fingers = [{"x": 187 + side * spread, "y": 300} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("() => visualViewport.scale > 1")


def test_enter_presses_a_focused_button_and_a_dialog_keeps_its_keys(words, new_page):
    page = words.open(new_page())
    page.keyboard.type("sals")

    page.get_by_role("button", name="Faces").press("Enter")
    gallery = page.get_by_role("dialog", name="Pick a face")
    expect(gallery).to_be_visible()
    page.keyboard.type("x")
    page.keyboard.press("Escape")
    expect(gallery).to_be_hidden()

    # Focus is back on the button, and typing on takes it from there.
    enter(page, "a")
    assert words.guesses() == ["salsa"]


def test_enter_after_a_clicked_key_sends_the_guess(points, new_page):
    page = points.open(new_page())
    for digit in "567":
        key(page, digit).click()

    enter(page, "")

    assert points.guesses() == [[5, 6, 7]]


def test_a_rivals_guess_leaves_the_typed_row_alone(points, new_page):
    page = points.open(new_page())
    page.keyboard.type("56")

    points.command("Bo", type="guess", guess=[1, 1, 1])

    expect(page.locator(".game-mini [data-colour]").first).to_be_attached()
    expect_typed(page, "56")
    expect(page.locator(f"{TYPED} [aria-current=true]")).to_have_accessible_name("Z empty")
