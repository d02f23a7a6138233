"""A result as text to paste into a chat."""

from django.http import HttpRequest
from django.urls import reverse
from msgspec import Struct

from frontend.links import site_url
from frontend.templatetags.results import duration, game_and_mode, outcome, short_date
from frontend.wording import unusual_choices
from games.rules import GAMES
from games.stats.shared_results import SharedResult


class Share(Struct, frozen=True):
    text: str  # ends with the link
    url: str


def share_of(request: HttpRequest, result: SharedResult) -> Share:
    url = site_url(request) + reverse("challenge", args=[result.share])
    heading = " · ".join([game_and_mode(result), *puzzle_facts(result)])
    lines = [heading, score(result), result.grid, f"Race my ghost on Puzzlerace: {url}"]
    return Share("\n".join(filter(None, lines)), url)


def score(result: SharedResult) -> str:
    return outcome(result) + (f" · {duration(result.elapsed)}" if result.won else "")


def puzzle_facts(result: SharedResult) -> list[str]:
    """A daily's date, or what sets a free puzzle apart from the standard one."""
    if result.day:
        return [short_date(result.day)]
    return ["Free play"] + [
        fact
        for option in GAMES[result.game].options
        if (fact := unusual_choices(option).get(result.options.get(option.name, option.default)))
    ]
