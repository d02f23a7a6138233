import pytest

from tests.games.schedule.planning import WORDS, load

ONE_WORD = "crane house morning"


@pytest.mark.parametrize(
    ("classic", "draw", "words", "allowed"),
    [
        ("2027-03-14", "2027-03-14", ONE_WORD, False),
        ("2027-03-14", "2027-03-13", ONE_WORD, False),
        ("2027-03-14", "2027-03-15", ONE_WORD, False),  # the classic is open until 01:00
        ("2027-03-14", "2027-03-16", ONE_WORD, True),
        ("2027-04-13", "2027-03-14", ONE_WORD, False),
        ("2027-04-14", "2027-03-14", ONE_WORD, True),
        ("2035-01-01", "2027-03-14", WORDS, False),
        ("2035-01-01", "2027-03-14", "stone crane balance", False),
        ("2027-03-14", "2035-01-01", WORDS, False),
        ("2027-03-14", "2020-01-01", WORDS, False),  # the archive shows it
        ("2027-02-28", "2027-03-14", WORDS, True),  # the classic has closed
    ],
)
@pytest.mark.parametrize("order", [1, -1], ids=["classic first", "draw first"])
def test_draw_must_not_give_classic_away(world, classic, draw, words, allowed, order):
    rows = [f"{classic},tarsierdle,classic,{WORDS}", f"{draw},tarsierdle,draw,{words}"]
    first, second = rows[::order]
    assert not load(first).errors
    errors = load(second).errors
    assert len(errors) == (0 if allowed else 1)
    assert "crane" not in str(errors).lower()


def test_two_modes_cannot_share_a_point_on_one_day(world):
    load("2027-03-14,euclidle,relative,3 1 4")
    assert load("2027-03-14,euclidle,absolute,3 1 4").errors == [
        "Row 2: Euclidle Absolute on 2027-03-14: "
        "Euclidle Relative has the same answer on the same day."
    ]


def test_a_repeat_that_gives_nothing_away_is_allowed(world):
    report = load(
        "2027-03-14,euclidle,relative,3 1 4",
        "2027-03-15,euclidle,absolute,3 1 4",
        f"2027-03-14,tarsierdle,classic,{WORDS}",
        f"2027-03-15,tarsierdle,classic,{WORDS}",
    )
    assert len(report.changes) == 4
