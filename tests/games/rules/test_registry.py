from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.common.errors import Refused
from games.rules import GAMES, Spec, find_game, find_mode, settle_options, start
from tests.games.rules.playing import euclidle, refusal, replay, tarsierdle

EUCLIDLE, TARSIERDLE = GAMES.values()
DAILIES = [(game.name, mode.name) for game in GAMES.values() for mode in game.modes]


class Everything:
    def __contains__(self, item):
        return True


def test_games_and_modes_are_found_as_typed():
    assert find_game(" EUCLIDLE ") is EUCLIDLE
    assert find_mode(TARSIERDLE, "Draw").shows_answer
    assert [find_mode(game, None).name for game in GAMES.values()] == ["relative", "classic"]


def test_an_unknown_name_is_refused_with_the_choices():
    game, mode = refusal(find_game, "chess"), refusal(find_mode, EUCLIDLE, "draw")
    assert (game.code, mode.code) == ("unknown_game", "unknown_mode")
    assert "euclidle or tarsierdle" in game.message
    assert "relative or absolute" in mode.message


def test_options_are_filled_with_defaults():
    assert settle_options(EUCLIDLE, {"axes": 5}) == {
        "axes": 5,
        "size": 10,
        "guesses": 6,
        "blind": 0,
    }
    assert settle_options(TARSIERDLE, {}) == {}


@pytest.mark.parametrize(
    ("game", "raw"),
    [
        (EUCLIDLE, {"axes": 6}),
        (EUCLIDLE, {"size": 50}),
        (EUCLIDLE, {"guesses": 2}),
        (EUCLIDLE, {"colour": 1}),
        (TARSIERDLE, {"axes": 3}),
    ],
)
def test_a_bad_option_is_refused(game, raw):
    assert refusal(settle_options, game, raw).code == "bad_option"


@pytest.mark.parametrize(("name", "mode"), DAILIES)
def test_generated_puzzles_are_valid_and_their_examples_win(name, mode):
    game, random = GAMES[name], Random(1)
    for _ in range(30):
        answer = game.generate(mode, {}, random, ())
        spec = Spec(name, mode, answer, {}, game.version)
        assert game.read_answer(mode, {}, answer, ()) == answer
        assert replay(spec, game.appraise(spec).example).outcome == "won"


@pytest.mark.parametrize(("name", "mode"), DAILIES)
def test_generating_never_repeats_what_it_must_avoid(name, mode):
    game, random, used = GAMES[name], Random(2), set()
    for _ in range(700):
        parts = game.parts(game.generate(mode, {}, random, used))
        assert used.isdisjoint(parts)
        used |= parts


@pytest.mark.parametrize(
    ("game", "options"), [(EUCLIDLE, {}), (EUCLIDLE, {"axes": 5, "size": 1000}), (TARSIERDLE, {})]
)
def test_generating_gives_up_when_nothing_is_left(game, options):
    mode = game.modes[0].name
    assert refusal(game.generate, mode, options, Random(3), Everything()).code == "exhausted"


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(ANY_JSON, st.sampled_from([None, "left", "smile", "\x00\ud800"]))
def test_any_input_is_played_or_refused_in_printable_words(sent, board):
    for position in (start(euclidle()), start(tarsierdle())):
        try:
            move = position.admit(sent, board)
        except Refused as refused:
            message = refused.message
        else:
            assert position.play(move).guesses == 1
            continue
        assert message.isprintable()
        assert len(message) < 80
