"""Rounds that one person raced as two players, who have since been merged."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby

from django.db.models import QuerySet

from games.models import Placing
from games.store import tallies
from games.store.streams import Streams


def second_goes(suspects: QuerySet[Placing], owners: Mapping[str, str]) -> Iterator[Placing]:
    """In the suspects' rounds, each owner's placings but for the attempt that was begun first."""
    placings = Placing.objects.filter(round__in=_raced_twice(suspects, owners))
    in_order = placings.select_related("round").order_by("round_id", "place")
    for ended, group in groupby(in_order, lambda placing: placing.round):
        placed = list(group)
        if tallies.is_repeat(placed):
            continue
        goes: dict[str, list[Placing]] = defaultdict(list)
        for placing in placed:
            goes[owners.get(placing.player_id, placing.player_id)].append(placing)
        for own in goes.values():
            if len(own) > 1:
                yield from _in_order_begun(ended.puzzle, own)[1:]


def _raced_twice(suspects: QuerySet[Placing], owners: Mapping[str, str]) -> set[str]:
    related = Placing.objects.filter(
        round__in=suspects.values("round"), player__in={*owners, *owners.values()}
    )
    goes = Counter((key, owners.get(id, id)) for key, id in related.values_list("round", "player"))
    return {key for (key, _), count in goes.items() if count > 1}


def _in_order_begun(puzzle: str, placings: list[Placing]) -> list[Placing]:
    attempts = Streams().attempts(puzzle, [placing.player_id for placing in placings])
    # An heir's stream may have adopted another attempt since, so look at how it started.
    began = {player: (state.as_of(1) or state).began.at for player, state in attempts.items()}
    return sorted(placings, key=lambda placing: began[placing.player_id])
