from collections import defaultdict
from itertools import product

import pytest

from games.rules import GAMES, Move, find_action, start
from tests.games.rules.playing import euclidle, guess, refusal, wire

GAME = GAMES["euclidle"]


def test_finding_the_point_on_the_last_guess_wins():
    position = guess(start(euclidle(guesses=3)), "000", "111", "777")
    assert (position.outcome, position.feat, position.guesses) == ("won", "solved", 3)
    assert refusal(position.admit, "777", None).code == "finished"


def test_running_out_of_guesses_loses():
    position = guess(start(euclidle()), *["000"] * 5)
    assert position.outcome is None
    assert (guess(position, "000").outcome, guess(position, "000").feat) == ("lost", None)


def test_masked_rows_hold_only_hints():
    assert wire(guess(start(euclidle()), "567").masked) == {
        "rows": [{"hints": ["still"] * 3, "distance_hint": "still"}],
        "state": None,
    }


def test_blind_rows_have_no_distance():
    (row,) = wire(guess(start(euclidle(blind=1)), "567").full.rows)
    assert list(row) == ["guess", "hints", "distance_hint"]


@pytest.mark.parametrize("mode", ["relative", "absolute"])
def test_progress_follows_from_the_masked_rows(mode):
    seen = defaultdict(set)
    for target, first, second in product(product((0, 2, 5, 9), repeat=2), repeat=3):
        position = start(euclidle(target, mode)).play(Move(first)).play(Move(second))
        seen[position.masked].add(position.progress)
    assert {len(progress) for progress in seen.values()} == {1}


def test_progress_is_the_most_exact_axes_in_one_guess():
    assert guess(start(euclidle(mode="absolute")), "770", "700").progress == 2


@pytest.mark.parametrize(
    "typed",
    [
        [5, 6, 7],
        ["5", " 6", "７"],
        [5.0, 6, 7],
        "567",
        "5 6 7",
        " (5, 6,7) ",
        "５，６，７",
        "[5;6;7]",
    ],
)
def test_a_point_is_read_as_typed(typed):
    assert repr(start(euclidle()).admit(typed, None)) == repr(Move((5, 6, 7)))


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ([5, 6], "wrong_length"),
        ("", "wrong_length"),
        ("5678", "wrong_length"),
        ([5, 6, 10], "out_of_range"),
        ("-1 6 7", "out_of_range"),
        ([5, 6, 1 << 20_000], "out_of_range"),
        ([5, 6, True], "bad_guess"),
        ([5, 6, 7.5], "bad_guess"),
        ([5, 6, float("nan")], "bad_guess"),
        ([5, 6, float("inf")], "bad_guess"),
        ([5, 6, [7]], "bad_guess"),
        ([5, 6, "7" * 5000], "bad_guess"),
        ("5 6 ½", "bad_guess"),
        (567, "bad_guess"),
        (None, "bad_guess"),
    ],
)
def test_a_bad_point_is_refused(typed, code):
    assert refusal(start(euclidle()).admit, typed, None).code == code


def test_run_together_digits_are_refused_where_they_are_ambiguous():
    assert refusal(start(euclidle(size=100)).admit, "567", None).code == "wrong_length"


def test_there_is_no_board_to_name_or_clear():
    assert refusal(start(euclidle()).admit, "567", "left").code == "no_such_board"
    assert refusal(find_action, GAMES["euclidle"], "clear").code == "cannot_clear"


@pytest.mark.parametrize("typed", ["3 1 4", "3,1,4", "(3, 1, 4)", " 3\u00a0 1\t4 ", "314"])
def test_an_answer_is_read_as_typed(typed):
    assert GAME.read_answer("relative", {}, typed, ()) == "3 1 4"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("3 1", "wrong_length"),
        ("3 1 14", "out_of_range"),
        ("x y z", "bad_answer"),
        ("(0,0,0)", "blocked"),
    ],
)
def test_a_bad_answer_is_refused_with_its_reason(typed, code):
    assert refusal(GAME.read_answer, "relative", {}, typed, {"0 0 0"}).code == code


def test_the_share_grid():
    position = guess(start(euclidle((5, 5, 5))), "222", "652", "461")
    assert GAME.share_grid(position.masked) == "⬛⬛⬛ ⬛\n🟨🟦⬛ 🟨\n🟨🟥🟥 🟥"
