"""Head-to-head records, from the rounds in which two players were both placed."""

from collections import Counter, defaultdict
from typing import Literal

from msgspec import Struct

from games.models import Placing
from games.models.player import as_current, selves
from games.service.naming import Directory

MOST_RIVALS = 20

Verdict = Literal["wins", "losses", "ties"]


class Rival(Struct, frozen=True):
    id: str
    name: str
    wins: int  # the player's, against this rival
    losses: int
    ties: int  # neither won the puzzle, or they shared a place


def head_to_head(player: str) -> list[Rival]:
    """The most frequent rivals first."""
    records: dict[str, Counter[Verdict]] = defaultdict(Counter)
    rooms: dict[str, set[str]] = defaultdict(set)
    for (rival, _), (verdict, room) in _first_meetings(player).items():
        records[rival][verdict] += 1
        rooms[rival].add(room)
    ranked = sorted(records, key=lambda rival: (-records[rival].total(), rival))[:MOST_RIVALS]
    met = {rival: rooms[rival] for rival in ranked}
    names = Directory(met, set().union(*met.values())).as_met(met)
    return [
        Rival(id, names[id], records[id]["wins"], records[id]["losses"], records[id]["ties"])
        for id in ranked
    ]


def _first_meetings(player: str) -> dict[tuple[str, str], tuple[Verdict, str]]:
    """With its room, by rival and puzzle: friends who share two rooms play each daily once."""
    own = Placing.objects.filter(player__in=selves(player))
    # The best of two, since a solo game or a closed room keeps both of a merged player's placings.
    mine = dict(own.order_by("-place").values_list("round", "place"))
    won = set(own.filter(won=True).values_list("round", flat=True))
    theirs = (
        Placing.objects.filter(round__in=own.values("round"))
        .annotate(
            rival=as_current("player"),
            banned=as_current("player", "banned"),
            erased=as_current("player", "erased"),
        )
        .filter(banned=False, erased=False)
        .exclude(rival=player)
        .order_by("round__ended_at", "round_id", "place")
    )
    meetings: dict[tuple[str, str], tuple[Verdict, str]] = {}
    for rival, puzzle, key, room, place, they_won in theirs.values_list(
        "rival", "round__puzzle", "round", "round__room", "place", "won"
    ):
        if key in mine:  # a round may end between the queries
            ahead: Verdict = "wins" if mine[key] < place else "losses"
            decided = (they_won or key in won) and mine[key] != place
            meetings.setdefault((rival, puzzle), (ahead if decided else "ties", room))
    return meetings
