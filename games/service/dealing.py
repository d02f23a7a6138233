"""Finds the puzzle that a setup asks for."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from random import SystemRandom

from games import keys, models, rules
from games.common.errors import Refused
from games.play import attempt, setups
from games.play.commands import SetupRequest
from games.play.decide import Deal
from games.play.puzzle import Puzzle, Setup, daily_id
from games.play.room import RoomState
from games.rules import Spec
from games.schedule import dailies, days
from games.schedule.slots import Kind
from games.service import answers, shares
from games.store.streams import Streams

FRIENDLY_GHOSTS = 5


class PuzzleSource:
    """Lasts for one transaction."""

    def __init__(self, streams: Streams) -> None:
        self._streams = streams

    def setup(self, chosen: SetupRequest, author: str) -> Setup:
        blocked = self._blocked if chosen.puzzle == "custom" else frozenset()
        setup = setups.read_setup(chosen, author, blocked)
        if setup.puzzle == "archive":
            self._archived_day(setup, [author])
        if setup.puzzle == "challenge":
            spec = self._challenge(setup)[0].spec
            if (spec.game, spec.mode, spec.options) != (setup.game, setup.mode, setup.options):
                raise Refused("bad_setup", "That challenge is for another game, mode or size.")
        return setup

    def deal(self, room: RoomState) -> Deal:
        setup, members = room.setup, room.members
        ghosts: tuple[str, ...] = ()
        match setup.puzzle:
            case "fresh" | "custom":
                puzzle = self._new_puzzle(setup, members)
            case "daily":
                puzzle = _daily(setup, setup.day or days.today())
                if room.solo:
                    ghosts = _friends_who_finished(puzzle, room.creator)
            case "archive":
                puzzle = _daily(setup, self._archived_day(setup, members))
            case "challenge":
                puzzle, challenger = self._challenge(setup)
                ghosts = (challenger,)
        return Deal(puzzle, days.today(), ghosts)

    @cached_property
    def _blocked(self) -> frozenset[str]:
        return dailies.blocked_words()

    def _new_puzzle(self, setup: Setup, members: Iterable[str]) -> Puzzle:
        game = rules.find_game(setup.game)
        answer = setup.answer or game.generate(
            setup.mode, setup.options, SystemRandom(), self._blocked
        )
        puzzle = Puzzle(
            keys.new_key(), Spec(game.name, setup.mode, answer, setup.options, game.version)
        )
        # Nobody can have played it, which saves asking the log.
        self._streams.states |= {attempt.stream_of(puzzle.id, player): None for player in members}
        return puzzle

    def _archived_day(self, setup: Setup, players: Sequence[str]) -> date:
        """A closed daily's day, or yesterday's in its last hour for those who have begun it."""
        day = setup.day
        if day is None or day >= days.today():
            found = False
        elif day < days.first_open_day():
            found = day >= days.first_day()
        else:
            begun = self._streams.attempts(daily_id(setup.game, setup.mode, day), players)
            found = len(begun) == len(players)
        if day is None or not found:
            raise Refused("no_such_puzzle", "The archive has no puzzle for that day.")
        return day

    def _challenge(self, setup: Setup) -> tuple[Puzzle, str]:
        shared = shares.find(setup.share or "", self._streams)
        if not answers.may_challenge(shared, self._streams):
            raise Refused("not_over", "That race is still going. Try again once it has ended.")
        return shared.puzzle, shared.player


def _daily(setup: Setup, day: date) -> Puzzle:
    game = rules.find_game(setup.game)
    daily = dailies.freeze(game.name, setup.mode, day)
    spec = dailies.spec_of(Kind(game.name, setup.mode), day, daily.answer)
    return Puzzle(daily_id(game.name, setup.mode, day), spec, day, daily.closes_at)


def _friends_who_finished(puzzle: Puzzle, player: str) -> tuple[str, ...]:
    seats = models.Seat.objects.filter(seated=True)
    rooms = seats.filter(player=player, solo=False).values("room")
    friends = seats.filter(room__in=rooms).exclude(player=player).values_list("player", flat=True)
    results = models.Result.objects.filter(puzzle=puzzle.id, player__in=set(friends)).exclude(
        status=models.Result.Status.PLAYING
    )
    return tuple(results.order_by("-began_at").values_list("player", flat=True)[:FRIENDLY_GHOSTS])
