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


def share_of(request: HttpRequest, portrait: SharedResult) -> Share:
    url = site_url(request) + reverse("challenge", args=[portrait.share])
    heading = " · ".join([game_and_mode(portrait), *puzzle_facts(portrait)])
    lines = [heading, score(portrait), portrait.grid, f"Race my ghost on Puzzlerace: {url}"]
    return Share("\n".join(filter(None, lines)), url)


def score(portrait: SharedResult) -> str:
    return outcome(portrait) + (f" · {duration(portrait.elapsed)}" if portrait.won else "")


def puzzle_facts(portrait: SharedResult) -> list[str]:
    """A daily's date, or what sets a free puzzle apart from the standard one."""
    if portrait.day:
        return [short_date(portrait.day)]
    return ["Free play"] + [
        fact
        for option in GAMES[portrait.game].options
        if (fact := unusual_choices(option).get(portrait.options.get(option.name, option.default)))
    ]
