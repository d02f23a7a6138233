"""The picture of a result, in a game that makes one."""

from django.urls import reverse
from django.utils.text import slugify
from msgspec import Struct

from frontend.pictures.posters import SQUARE, WIDE, Poster
from frontend.templatetags.results import game_and_mode, short_date
from games.rules import GAMES, MOST_STARS
from games.stats.shared_results import SharedResult

LAYOUTS = {"picture": SQUARE, "preview": WIDE}  # by the name of their route


class Picture(Struct, frozen=True):
    path: str
    width: int
    height: int
    description: str
    filename: str


def poster_of(result: SharedResult) -> Poster | None:
    artwork = result.artwork
    if artwork is None:
        return None
    day = short_date(result.day or result.played_on)
    caption = f"{GAMES[result.game].title} · {day} · Puzzlerace"
    if result.kind is None:
        return Poster(artwork, game_and_mode(result), caption)
    return Poster(artwork, result.kind.title, caption, result.stars, MOST_STARS)


def picture_of(result: SharedResult, route: str = "picture") -> Picture | None:
    poster = poster_of(result)
    if poster is None:
        return None
    layout = LAYOUTS[route]
    name = slugify(f"{result.game} {result.day or result.played_on} {poster.title}")
    path = reverse(route, args=[result.share])
    return Picture(path, layout.width, layout.height, poster.description, f"{name}.png")
