"""A room that follows a daily from day to day, with no host present."""

from tests.support.world import card_of


def test_each_clock_starts_when_its_player_presses_play(world, trio):
    ada, bo, _ = trio
    code = world.room(ada, bo, standing=True)
    assert world.refusal(bo, code, "guess", guess=[7, 7, 7]) == "not_started"
    for player, seconds in ((ada, 50), (bo, 20)):
        world.wait(hours=2)
        world.send(player, code, "play")
        world.solve(player, code, after=seconds)

    view = world.view(ada, code)
    assert [card["elapsed"] for card in view["players"]] == [50_000, 20_000]
    assert (view["phase"], view["standings"]) == ("racing", [bo.id, ada.id])


def test_earlier_players_race_each_newcomer_as_ghosts(world, trio):
    ada, bo, cy = trio
    code = world.room(ada, bo, cy, standing=True)
    world.solve(ada, world.room(ada, solo=True), after=30)
    world.wait(hours=1)
    world.send(bo, code, "play")
    world.wait(seconds=29)

    assert card_of(world.view(bo, code), ada)["status"] == "playing"
    assert card_of(world.view(cy, code), ada)["status"] == "won"
    world.wait(seconds=1)
    assert card_of(world.view(bo, code), ada)["status"] == "won"


def test_any_members_first_visit_opens_the_day_even_after_months(world, trio):
    ada, bo, outsider = trio
    code = world.room(ada, bo, standing=True)
    world.send(ada, code, "play")
    world.solve(ada, code)
    world.wait(days=90)
    assert world.view(outsider, code)["round"] == 1

    view = world.view(bo, code)

    assert (view["round"], view["phase"], view["setup"]["day"]) == (2, "racing", "2027-05-30")
    assert [(card["status"], card["score"]) for card in view["players"]] == [
        ("waiting", 1),
        ("waiting", 0),
    ]


def test_the_day_does_not_turn_under_someone_who_is_playing(world, trio):
    ada, bo, _ = trio
    code = world.room(ada, bo, standing=True)
    world.wait(hours=11, minutes=59)
    world.send(ada, code, "play")
    world.guess(ada, code, [0, 0, 0])
    world.wait(minutes=2)
    assert world.view(bo, code)["round"] == 1

    world.solve(ada, code)

    view = world.view(bo, code)
    assert (view["round"], card_of(view, ada)["score"]) == (2, 1)


def test_the_room_goes_on_following_after_a_rematch_until_told_to_stop(world, trio):
    ada = trio[0]
    code = world.room(ada, standing=True)
    world.send(ada, code, "end")
    world.send(ada, code, "rematch")
    world.wait(days=1)
    assert world.view(ada, code)["setup"]["day"] == "2027-03-02"

    world.send(ada, code, "settings", standing=False)
    world.wait(days=1)

    assert world.view(ada, code)["phase"] == "over"
