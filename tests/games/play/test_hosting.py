import pytest

from games.common.errors import Refused
from games.play import commands, decide
from games.play.decide import seating
from games.service.envelopes import SERVER, Envelope
from games.service.writer import write
from tests.support.world import card_of


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("start", {}),
        ("end", {}),
        ("configure", {"setup": {"game": "tarsierdle"}}),
        ("settings", {"locked": True}),
        ("remove", {"player": "anyone"}),
        ("hand_over", {"player": "anyone"}),
        ("lift_bans", {}),
        ("new_watch_link", {}),
    ],
)
def test_host_tools_are_the_hosts_alone(world, trio, type, fields):
    ada, bo, cy = trio
    code = world.room(ada, bo)

    assert world.refusal(bo, code, type, **fields) == "not_host"
    assert world.refusal(cy, code, type, **fields) == "not_seated"


def test_the_role_passes_on_when_the_creator_leaves_and_returns_with_them(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo)
    world.send(ada, code, "settings", locked=True)
    world.send(ada, code, "leave")
    assert (world.view(bo, code)["host"], world.view(bo, code)["phase"]) == (bo.id, "racing")

    world.send(ada, code, "join")

    assert world.view(bo, code)["host"] == ada.id


def test_a_stand_in_cannot_remove_the_creator_whose_next_command_takes_the_role_back(world, trio):
    ada, bo, _ = trio
    code = world.room(ada, bo)
    write(Envelope(code, bo.id, commands.PassHost(away=ada.id)))
    assert world.refusal(bo, code, "remove", player=ada.id) == "creator"

    world.send(ada, code, "start")

    assert world.view(bo, code)["host"] == ada.id


def test_a_role_that_was_handed_over_stays(world, trio):
    ada, bo, _ = trio
    code = world.room(ada, bo)
    world.send(ada, code, "hand_over", player=bo.id)

    assert world.refusal(ada, code, "start") == "not_host"


def test_a_host_need_not_race(world, trio):
    ada, bo, _ = trio
    code = world.room(ada)
    world.send(ada, code, "sit_out")
    assert world.refusal(ada, code, "start") == "no_racers"
    world.send(bo, code, "join")
    world.send(ada, code, "start", countdown=0)
    world.solve(bo, code)

    view = world.view(ada, code)
    assert (view["phase"], view["standings"], view["answer"]) == ("over", [bo.id], None)
    assert not card_of(view, ada)["racing"]


def test_a_removed_player_loses_their_card_and_may_return_unless_banned(world, trio):
    ada, bo, _ = trio
    code = world.race(ada, bo)
    world.guess(bo, code, [1, 1, 1])
    world.send(ada, code, "remove", player=bo.id)
    assert [card["id"] for card in world.view(ada, code)["players"]] == [ada.id]
    world.send(bo, code, "join")
    assert card_of(world.view(ada, code), bo)["guesses"] == 1

    world.send(ada, code, "remove", player=bo.id, ban=True)

    assert world.refusal(bo, code, "join") == "banned"
    with pytest.raises(Refused, match="banned"):
        world.watch(code, bo)
    world.send(ada, code, "lift_bans")
    world.send(bo, code, "join")


def test_a_locked_room_admits_only_its_members(world, trio):
    ada, bo, cy = trio
    code = world.room(ada, bo)
    world.send(ada, code, "settings", locked=True)

    assert world.view(bo, code)["room"]["locked"]
    assert world.refusal(cy, code, "join") == "locked"
    with pytest.raises(Refused, match="locked"):
        world.view(cy, code)


def test_a_room_seats_a_hundred(world, trio):
    code = world.room(trio[0], *(world.player(f"Racer {number}") for number in range(99)))

    assert world.refusal(trio[1], code, "join") == "room_full"


def test_coming_and_going_cannot_grow_a_round_without_end(world, trio, monkeypatch):
    monkeypatch.setattr(seating, "ENTRIES", 2)
    ada, bo, cy = trio
    code = world.race(ada, bo)
    world.send(bo, code, "leave")

    assert world.refusal(cy, code, "join") == "room_full"
    world.send(bo, code, "join")
    world.send(ada, code, "end")
    world.send(cy, code, "join")


def test_a_round_that_has_had_too_many_changes_can_still_be_played_out(world, trio, monkeypatch):
    monkeypatch.setattr(decide, "CHANGES_A_ROUND", 2)
    ada, bo, cy = trio
    code = world.room(ada, bo, bo)
    assert world.refusal(cy, code, "join") == "room_full"

    world.send(ada, code, "start", countdown=0)
    world.solve(bo, code)
    world.send(ada, code, "end")
    world.send(bo, code, "rematch")

    world.send(cy, code, "join")


def test_a_closed_room_ends_its_round_and_takes_no_more(world, trio):
    code = world.race(trio[0])
    write(Envelope(code, SERVER, commands.Close()))

    assert world.state(code).race.ended.reason == "closed"
    assert world.refusal(trio[0], code, "rematch") == "closed"


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"game": "euclidle", "mode": "draw"}, "unknown_mode"),
        ({"game": "euclidle", "options": {"axes": 4}}, "bad_option"),
        ({"game": "euclidle", "puzzle": "fresh", "options": {"axes": 6}}, "bad_option"),
        ({"game": "euclidle", "puzzle": "fresh", "standing": True}, "bad_setup"),
        ({"game": "tarsierdle", "puzzle": "custom", "answer": "crane crane balance"}, "same_eyes"),
    ],
)
def test_a_bad_setup_is_refused_with_its_reason(world, trio, setup, reason):
    assert world.refusal(trio[0], world.room(trio[0]), "configure", setup=setup) == reason
