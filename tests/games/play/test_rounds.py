import pytest

from games.models import Event, Result
from tests.support.world import card_of


def statuses(view):
    return [card["status"] for card in view["players"]]


def test_the_countdown_becomes_a_race_with_no_event(world, trio):
    ada, bo, _ = trio
    code = world.room(ada, bo)
    assert world.refusal(ada, code, "guess", guess=[1, 1, 1]) == "not_started"
    world.send(ada, code, "start")
    assert world.view(bo, code)["phase"] == "countdown"
    assert world.refusal(ada, code, "guess", guess=[1, 1, 1]) == "not_started"

    world.wait(seconds=3)

    assert world.view(bo, code)["phase"] == "racing"
    assert statuses(world.view(bo, code)) == ["playing", "playing"]


def test_the_round_ends_with_its_last_racer_and_not_its_first_win(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo)
    world.solve(ada, code)
    assert world.view(ada, code)["phase"] == "racing"

    for _ in range(6):
        world.guess(bo, code, [0, 0, 0])

    assert world.state(code).race.ended.reason == "finished"
    assert statuses(world.view(ada, code)) == ["won", "lost"]
    assert world.refusal(bo, code, "guess", guess=[7, 7, 7]) == "round_over"


@pytest.mark.parametrize(("ranking", "first"), [("time", "Ada"), ("guesses", "Bo")])
def test_ranking(world, trio, ranking, first):
    ada, bo, _ = trio
    code = world.race(ada, bo, ranking=ranking)
    world.guess(ada, code, [0, 0, 0])
    world.solve(ada, code)
    world.solve(bo, code)

    view = world.view(ada, code)
    names = {card["id"]: card["name"] for card in view["players"]}
    assert names[view["standings"][0]] == first


def test_among_those_who_did_not_win_more_boards_rank_higher(world, trio):
    ada, bo, _ = trio
    world.schedule("crane stone balance", "tarsierdle", "classic")
    code = world.race(ada, bo, game="tarsierdle")
    world.guess(ada, code, "books", "left")
    world.guess(bo, code, "crane", "left")
    world.send(ada, code, "end")

    assert world.view(ada, code)["standings"] == [bo.id, ada.id]


def test_one_who_has_given_up_ranks_below_those_still_playing(world, trio):
    ada, bo, cy = trio
    code = world.race(ada, bo, cy)
    world.send(ada, code, "resign")
    world.guess(cy, code, [0, 0, 0])

    assert world.view(bo, code)["standings"] == [cy.id, bo.id, ada.id]


def test_a_newcomer_has_their_own_clock_and_keeps_the_round_open(world, trio):
    ada, bo, cy = trio
    code = world.race(ada, bo)
    world.solve(ada, code, after=30)
    world.send(cy, code, "join")
    assert world.view(cy, code)["phase"] == "racing"
    world.solve(bo, code, after=5)
    assert world.view(cy, code)["phase"] == "racing"
    world.solve(cy, code, after=5)

    view = world.view(cy, code)
    assert [card["elapsed"] for card in view["players"]] == [30_000, 35_000, 10_000]
    assert view["standings"] == [cy.id, ada.id, bo.id]


def test_leaving_and_coming_back_does_not_restart_the_clock(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo)
    world.wait(seconds=20)
    world.send(bo, code, "leave")
    world.send(bo, code, "join")
    world.solve(bo, code)

    assert card_of(world.view(bo, code), bo)["elapsed"] == 21_000


def test_a_racer_who_leaves_does_not_hold_up_the_round(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo)
    world.guess(bo, code, [1, 1, 1])
    world.solve(ada, code)
    world.send(bo, code, "leave")

    view = world.view(ada, code)
    assert view["phase"] == "over"
    assert not card_of(view, bo)["seated"]


def test_an_overdue_ending_is_stamped_with_its_deadline(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo, time_limit=60)
    deadline = world.now + 60_000
    world.wait(seconds=60)
    assert world.refusal(ada, code, "guess", guess=[7, 7, 7]) == "round_over"
    world.wait(hours=2)

    view = world.view(bo, code)
    assert (view["end_reason"], view["ended_at"]) == ("time", deadline)


def test_a_daily_closes_an_hour_after_its_day(world, trio):
    code = world.race(trio[0])
    world.wait(hours=13, milliseconds=-1)
    assert world.view(trio[0], code)["phase"] == "racing"
    world.wait(milliseconds=1)
    assert world.view(trio[0], code)["end_reason"] == "closed"


def test_the_end_of_a_round_ends_attempts_on_a_fresh_puzzle(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo, puzzle="custom", answer="1 2 3")
    world.guess(bo, code, [0, 0, 0])
    world.send(ada, code, "end")

    assert Result.objects.values_list("status", "ending").get() == ("lost", "unfinished")


def test_an_unfinished_daily_can_be_finished_alone_and_the_round_stays_as_it_ended(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo, time_limit=10)
    world.guess(bo, code, [0, 0, 0])
    world.wait(seconds=10)

    alone = world.room(bo, solo=True)
    world.solve(bo, alone)

    assert card_of(world.view(bo, alone), bo)["guesses"] == 2
    ended = card_of(world.view(ada, code), bo)
    assert (ended["status"], ended["ending"], ended["guesses"]) == ("lost", "unfinished", 1)
    assert world.view(ada, code)["you"]["unfinished"]


def test_a_rematch_keeps_the_link_and_the_score(world, trio):
    ada, bo, cy = trio
    code = world.race(ada, bo, cy, time_limit=300)
    assert world.refusal(bo, code, "rematch") == "not_over"
    for order in ((ada, bo, cy), (cy, ada, bo)):
        for player in order:
            world.solve(player, code)
        world.send(bo, code, "rematch")
        world.send(ada, code, "start", countdown=0)

    view = world.view(bo, code)
    assert [card["score"] for card in view["players"]] == [5, 3, 4]
    assert (view["round"], view["setup"]["puzzle"], view["setup"]["time_limit"]) == (
        3,
        "fresh",
        300,
    )


def test_racing_the_same_daily_again_earns_nothing(world, trio):
    ada = trio[0]
    code = world.race(ada)
    world.solve(ada, code)
    world.send(ada, code, "rematch")
    world.send(ada, code, "configure", setup={"game": "euclidle"})
    world.send(ada, code, "start", countdown=0)

    assert card_of(world.view(ada, code), ada)["score"] == 1


def test_a_guess_delayed_past_a_rematch_is_refused(world, trio):
    ada = trio[0]
    code = world.room(ada, solo=True)
    world.solve(ada, code)
    world.send(ada, code, "rematch")

    assert world.view(ada, code)["phase"] == "racing"
    assert world.refusal(ada, code, "guess", guess=[1, 1, 1], round=1) == "round_over"


@pytest.mark.parametrize(
    ("fields", "error"),
    [({"guess": [1, 2, 10]}, "out_of_range"), ({"guess": None}, "bad_guess")],
)
def test_a_refused_guess_costs_nothing(world, trio, fields, error):
    code = world.race(trio[0])
    stored = Event.objects.count()

    assert world.refusal(trio[0], code, "guess", **fields) == error
    assert world.refusal(trio[1], code, "guess", guess=[1, 2, 3]) == "not_seated"
    assert Event.objects.count() == stored
