"""A day's puzzle, made on demand if no editor set one."""

from datetime import date
from random import SystemRandom

from games import rules
from games.models import BlockedWord, Daily


def blocked_words() -> frozenset[str]:
    return frozenset(BlockedWord.objects.values_list("word", flat=True))


def freeze(game: str, mode: str, day: date) -> Daily:
    """The daily that a round is about to begin on. Call it inside that round's transaction."""
    slot = {"day": day, "game": game, "mode": mode}
    if daily := Daily.objects.filter(frozen=True, **slot).first():
        return daily
    daily, _ = Daily.objects.select_for_update().get_or_create(
        **slot, defaults={"answer": _generate(game, mode), "source": Daily.Source.GENERATED}
    )
    daily.frozen = True
    daily.save(update_fields=["frozen"])
    return daily


def _generate(name: str, mode: str) -> str:
    game = rules.find_game(name)
    return game.generate(mode, rules.settle_options(game, {}), SystemRandom(), blocked_words())
