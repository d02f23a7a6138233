"""A result as text to paste into a chat."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from msgspec import Struct

from frontend.identity import current_player
from frontend.links import site_url
from frontend.pictures.posters import Picture
from frontend.pictures.results import picture_of
from frontend.templatetags.results import (
    duration,
    game_and_mode,
    hints_taken,
    outcome,
    short_date,
    star_text,
)
from frontend.wording import unusual_choices
from games.rules import GAMES
from games.stats import collection
from games.stats.shared_results import SharedResult


class Share(Struct, frozen=True):
    text: str  # ends with the link
    url: str
    picture: Picture | None
    honours: list[str]  # told only to its player


def share_of(request: HttpRequest, result: SharedResult) -> Share:
    url = site_url(request) + reverse("challenge", args=[result.share])
    heading = " · ".join([game_and_mode(result), *puzzle_facts(result)])
    invitation = f"Race my ghost on {settings.SITE_NAME}: {url}"
    lines = [heading, starred_score(result), result.grid, invitation]
    caller = current_player(request)
    honours = _honours(result) if caller and caller.id == result.player else []
    return Share("\n".join(filter(None, lines)), url, picture_of(result), honours)


def _honours(result: SharedResult) -> list[str]:
    earned = {
        GAMES[result.game].collection.of_the_day: collection.is_of_the_day(result),
        "New to your collection": collection.is_new(result),
    }
    return [honour for honour, holds in earned.items() if holds]


def starred_score(result: SharedResult) -> str:
    return f"{star_text(result.stars)} {score(result)}".lstrip()


def score(result: SharedResult) -> str:
    time = duration(result.elapsed) if result.won else ""
    return " · ".join(filter(None, [outcome(result), time, hints_taken(result)]))


def puzzle_facts(result: SharedResult) -> list[str]:
    """A daily's date, or what sets a free puzzle apart from the standard one."""
    if result.day:
        return [short_date(result.day)]
    return ["Free play"] + [
        fact
        for option in GAMES[result.game].options
        if (fact := unusual_choices(option).get(result.options.get(option.name, option.default)))
    ]
