import pytest

from games.common.errors import Refused
from games.service import reading
from tests.support.world import as_json, card_of


def sees(view, player):
    """Whether the view holds this player's guesses, and whether it holds the answer."""
    return "guess" in card_of(view, player)["rows"][0], view["answer"] is not None


MASKED, ROWS_ONLY, EVERYTHING = (False, False), (True, False), (True, True)


def fresh_race(world, trio):
    ada, bo, cy = trio
    code = world.race(ada, bo, cy, puzzle="fresh", options={"size": 1000, "axes": 5})
    world.guess(ada, code, [1, 2, 3, 4, 5])
    return code


def test_rivals_and_spectators_are_masked_until_they_finish(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo)
    world.guess(ada, code, [1, 2, 3])
    assert sees(world.view(ada, code), ada) == ROWS_ONLY
    assert sees(world.view(bo, code), ada) == MASKED

    world.send(bo, code, "resign")

    assert sees(world.view(bo, code), ada) == EVERYTHING
    assert sees(world.watch(code, bo), ada) == EVERYTHING
    assert sees(world.watch(code), ada) == MASKED


def test_a_daily_stays_masked_after_its_round_until_it_closes(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo)
    world.guess(bo, code, [0, 0, 0])
    world.solve(ada, code)
    world.send(ada, code, "end")
    assert sees(world.watch(code), ada) == MASKED

    world.wait(hours=13)

    assert sees(world.watch(code), ada) == EVERYTHING
    assert sees(world.view(bo, code), ada) == MASKED  # he can still finish it from the archive


def test_resigning_a_fresh_puzzle_shows_nothing_until_the_round_ends(world, trio):
    ada, bo, _ = trio
    code = fresh_race(world, trio)
    world.send(bo, code, "resign")
    assert sees(world.view(bo, code), ada) == MASKED

    world.send(ada, code, "end")

    assert sees(world.view(bo, code), ada) == sees(world.watch(code), ada) == EVERYTHING


def test_a_challenge_waits_for_its_race_to_end_and_masks_the_replay_meanwhile(world, trio):
    ada, bo, _ = trio
    code, friend = fresh_race(world, trio), world.player("Dee")
    world.solve(ada, code)
    view = world.view(ada, code)
    challenge = {"puzzle": "challenge", "share": view["you"]["share"]}
    challenge["options"] = view["setup"]["options"]
    with pytest.raises(Refused, match="still going"):
        world.room(bo, solo=True, **challenge)
    world.send(ada, code, "end")

    world.wait(seconds=1)
    racing = world.room(friend, solo=True, **challenge)

    assert card_of(world.view(friend, racing), ada)["ghost"]
    assert sees(world.watch(code, friend), ada) == MASKED
    replay = as_json(reading.replay_frames(world.watch(code)["replay"], friend.id))
    assert sees(replay[-1]["view"], ada) == MASKED


def test_racing_an_archived_daily_masks_its_old_rounds_before_the_first_guess(world, trio):
    ada, bo, cy = trio
    old = world.race(ada)
    world.solve(ada, old)
    key = world.state(old).race.key
    world.wait(days=2)

    world.race(bo, puzzle="archive", day="2027-03-01")

    assert sees(as_json(reading.replay_frames(key, bo.id))[-1]["view"], ada) == MASKED
    assert sees(as_json(reading.replay_frames(key, cy.id))[-1]["view"], ada) == EVERYTHING
    assert sees(world.view(bo, old), ada) == sees(world.watch(old, bo), ada) == MASKED
    assert sees(world.view(cy, old), ada) == sees(world.watch(old, cy), ada) == EVERYTHING


def test_a_seat_in_an_overdue_round_masks_nothing(world, trio):
    ada, bo, _ = trio
    old = world.race(ada)
    world.solve(ada, old)
    world.room(bo, standing=True)

    world.wait(days=3)

    assert sees(world.watch(old, bo), ada) == EVERYTHING


def test_open_boards_show_rows_to_spectators_and_never_to_racers(world, trio):
    ada, bo, _ = trio
    code = fresh_race(world, trio)
    world.send(ada, code, "settings", open_boards=True)
    assert sees(world.watch(code), ada) == ROWS_ONLY
    assert sees(world.watch(code, bo), ada) == MASKED
    world.send(bo, code, "leave")
    assert sees(world.watch(code, bo), ada) == MASKED


def test_boards_do_not_open_on_a_daily(world, trio):
    ada = trio[0]
    code = world.room(ada, puzzle="fresh")
    world.send(ada, code, "settings", open_boards=True)
    world.send(ada, code, "configure", setup={"game": "euclidle"})
    world.send(ada, code, "start", countdown=0)
    world.guess(ada, code, [1, 2, 3])

    assert sees(world.watch(code), ada) == MASKED
    assert world.refusal(ada, code, "settings", open_boards=True) == "daily"


def test_the_author_of_a_puzzle_sees_everything_and_cannot_race(world, trio):
    ada, bo, _ = trio
    code = world.room(ada, bo, puzzle="custom", answer="(3, 1, 4)")
    assert "3 1 4" not in str(world.view(bo, code))
    world.send(ada, code, "start", countdown=0)
    world.guess(bo, code, [0, 0, 0])

    assert world.view(ada, code)["answer"] == "3 1 4"
    assert sees(world.watch(code), bo) == MASKED
    assert world.refusal(ada, code, "guess", guess=[3, 1, 4]) == "not_racing"
    assert world.refusal(ada, code, "play") == "author"
    world.send(ada, code, "leave")
    world.send(ada, code, "join")
    assert world.refusal(ada, code, "guess", guess=[3, 1, 4]) == "not_racing"


def test_the_words_to_draw_with_appear_only_to_a_racer_whose_clock_runs(world, trio):
    ada, bo, _ = trio
    world.schedule("crane stone balance", "tarsierdle", "draw")
    code = world.room(ada, bo, game="tarsierdle", mode="draw")
    cut_short = world.room(ada, game="tarsierdle", mode="draw")
    for room in (code, cut_short):
        world.send(ada, room, "start", countdown=3)
    world.send(ada, cut_short, "end")
    assert "crane" not in str(world.view(ada, code))

    world.wait(seconds=3)

    assert "crane" in str(card_of(world.view(ada, code), ada))
    assert "crane" not in str([world.watch(code), world.view(ada, cut_short)])


def test_a_watch_link_gives_no_code_and_a_code_gives_no_watch_link_before_joining(world, trio):
    ada, bo, _ = trio
    code = world.race(ada)

    assert code not in str([world.watch(code), world.watch(code, ada)])
    assert world.view(bo, code)["room"]["watch"] is None


@pytest.mark.parametrize("day", ["2027-03-01", "2027-03-02", "2027-02-28", "9999-12-31", None])
def test_the_archive_holds_only_dailies_that_have_closed(world, trio, day):
    world.schedule("1 1 1", day="2027-03-02")
    with pytest.raises(Refused, match="archive has no puzzle"):
        world.room(trio[0], solo=True, puzzle="archive", day=day)


def test_open_boards_stay_masked_for_a_latecomer_who_has_yet_to_press_join(world, trio):
    ada, late = trio[0], world.player("Dee")
    code = fresh_race(world, trio)
    world.send(ada, code, "settings", open_boards=True)

    assert sees(world.view(late, code), ada) == MASKED
    assert sees(as_json(reading.room_view(code, None)), ada) == MASKED
    world.send(late, code, "join")
    assert sees(world.view(late, code), ada) == MASKED


def test_open_boards_show_rows_to_a_host_who_sits_out(world, trio):
    ada, bo, _ = trio
    code = world.room(ada, bo, puzzle="fresh", options={"size": 1000, "axes": 5})
    world.send(ada, code, "sit_out")
    world.send(ada, code, "settings", open_boards=True)
    world.send(ada, code, "start", countdown=0)
    world.guess(bo, code, [1, 2, 3, 4, 5])

    assert sees(world.view(ada, code), bo) == ROWS_ONLY
