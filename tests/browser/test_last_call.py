"""Nobody can hold up a race."""

import re

from playwright.sync_api import expect

from tests.browser.racing import button, expect_accessible, expect_screen, heading
from tests.browser.visiting import return_to_tab, visit
from tests.support.browser import PHONE

UNDER_A_MINUTE = re.compile(r"^(1:00|0:\d\d)$")


def test_a_last_call_is_offered_at_half_and_counts_down_for_everyone(field, new_page):
    room = field(4)
    ada, bao, chidi, dagny = room.racers
    ada.room_socket(room.code)
    finished, racing = visit(new_page(**PHONE), room, bao), visit(new_page(**PHONE), room, dagny)
    room.start().win(bao)
    expect(heading(finished, "You solved it!")).to_be_visible()
    expect(button(finished, "Last call")).to_have_count(0)

    room.win(chidi)
    expect(button(finished, "Last call")).to_be_in_viewport(ratio=1)
    button(finished, "Last call").tap()

    spectator = new_page(**PHONE)
    for layout in ("", "screen", "overlay", None):
        page = finished if layout is None else room.watch(spectator, layout)
        expect(page.get_by_role("timer", name="Time left")).to_have_text(UNDER_A_MINUTE)
        expect(page.get_by_text("Last call").first).to_be_in_viewport()
    expect(racing.locator(".race-clock")).to_contain_text("Last call")
    expect(racing.get_by_role("timer", name="Time left")).to_have_text(UNDER_A_MINUTE)
    expect(button(finished, "Last call")).to_have_count(0)

    room.site.advance_clock(seconds=61)
    ada.view(room.code)
    expect(racing.get_by_text("The last call ran out.")).to_be_visible()


def test_the_author_is_told_who_is_away_and_who_is_stuck(field, new_page):
    room = field(3, puzzle="custom", answer="1 2 3")
    page = visit(new_page(**PHONE), room, room.host)
    stuck = visit(new_page(), room, room.racers[2])
    room.start()
    expect_screen(stuck, "play")
    expect(page.get_by_text("Bao is away")).to_be_in_viewport()
    expect(page.get_by_text("Chidi has not moved")).to_have_count(0)

    room.site.advance_clock(minutes=3)
    return_to_tab(page)
    expect(page.get_by_text("Chidi has not moved for 2 minutes")).to_be_in_viewport()
    expect_accessible(page)

    room.miss(room.racers[2])
    expect(page.get_by_text("Chidi has not moved")).to_have_count(0)
    button(page, "End the round").tap()
    button(page, "End it").tap()
    expect(page.get_by_text("The host ended the round.")).to_be_visible()
