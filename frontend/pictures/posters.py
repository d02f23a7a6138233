"""Artwork with its stars and a few words, laid out to keep or for a link to unfurl with."""

from msgspec import Struct

from games.rules.artwork import Artwork, Patch, Point, Stroke, star

INK, SOFT_INK, GOLD, UNLIT = "#f7f0e1", "#d5cfea", "#ffc94d", "#ffffff2b"


class Poster(Struct, frozen=True):
    """The site's font has Latin letters only, so no player's name belongs here."""

    artwork: Artwork
    title: str
    caption: str
    stars: int = 0
    out_of: int = 0

    @property
    def description(self) -> str:
        stars = f", {self.stars} of {self.out_of} stars" if self.out_of else ""
        return f"{self.title}{stars}. {self.artwork.description}"


class Layout(Struct, frozen=True):
    width: int
    height: int
    artwork: tuple[int, int, int]  # left, top and side
    middle: int  # of the stars and words
    room: int  # for words
    stars: tuple[int, int]  # this and the next are each a height on the picture and a size
    title: tuple[int, int]
    caption: tuple[int, int]


SQUARE = Layout(900, 900, (105, 18, 690), 450, 800, (735, 35), (803, 52), (857, 28))
WIDE = Layout(1200, 630, (36, 15, 600), 900, 500, (226, 52), (338, 64), (408, 30))


def paint(poster: Poster, layout: Layout) -> bytes:
    from frontend.pictures.canvas import Canvas

    canvas = Canvas(layout.width, layout.height, poster.artwork.background)
    left, top, side = layout.artwork
    canvas.paint(*poster.artwork.figures, corner=(left, top), scale=side / 100)
    height, radius = layout.stars
    for number in range(poster.out_of):
        centre = (layout.middle + (number - (poster.out_of - 1) / 2) * radius * 2.3, height)
        canvas.paint(*_star(centre, radius, lit=number < poster.stars))
    for text, (height, size), colour in (
        (poster.title, layout.title, INK),
        (poster.caption, layout.caption, SOFT_INK),
    ):
        canvas.write(text, (layout.middle, height), size, colour, layout.room)
    return canvas.png()


def _star(centre: Point, radius: int, lit: bool) -> list[Patch | Stroke]:
    if not lit:
        return [Patch(UNLIT, star(centre, radius))]
    outline = star(centre, radius * 0.88)
    return [Patch(GOLD, outline), Stroke(GOLD, (*outline, outline[0]), radius * 0.24)]
