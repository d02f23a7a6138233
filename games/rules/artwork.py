"""A picture as plain data: flat shapes on a square of 100 by 100, with y running down."""

from math import cos, sin, tau

from msgspec import Struct

Point = tuple[float, float]
Points = tuple[Point, ...]
CURVE_STEPS = 16


class Disc(Struct, frozen=True):
    colour: str  # "#rrggbb", or "#rrggbbaa" to let what is below show through
    centre: Point
    radius: float


class Polygon(Struct, frozen=True):
    colour: str
    outline: Points


class Stroke(Struct, frozen=True):
    """A line with round ends."""

    colour: str
    points: Points
    width: float


Figure = Disc | Polygon | Stroke


class Artwork(Struct, frozen=True):
    description: str  # for those who cannot see it
    background: str  # dark, since the site writes on it in light colours
    figures: tuple[Figure, ...]  # from back to front


def curve(*points: Point) -> Points:
    """Cubic Béziers end to end: a start, then two handles and an end for each."""
    along = [points[0]]
    for first in range(0, len(points) - 1, 3):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = points[first : first + 4]
        for step in range(1, CURVE_STEPS + 1):
            t = step / CURVE_STEPS
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            along.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return tuple(along)


def oval(centre: Point, across: float, down: float) -> Points:
    angles = [tau * step / 64 for step in range(64)]
    return tuple((centre[0] + across * cos(a), centre[1] + down * sin(a)) for a in angles)


def star(centre: Point, radius: float, tips: int = 5, waist: float = 0.5) -> Points:
    corners = [(tau * n / (2 * tips), radius * (waist if n % 2 else 1)) for n in range(2 * tips)]
    return tuple((centre[0] + far * sin(a), centre[1] - far * cos(a)) for a, far in corners)


def pair(*left: Figure) -> tuple[Figure, ...]:
    """Each figure, and its reflection in the middle of the square."""
    return tuple(each for figure in left for each in (figure, _reflected(figure)))


def _reflected(figure: Figure) -> Figure:
    match figure:
        case Disc(colour, (x, y), radius):
            return Disc(colour, (100 - x, y), radius)
        case Polygon(colour, outline):
            return Polygon(colour, tuple((100 - x, y) for x, y in outline))
    return Stroke(figure.colour, tuple((100 - x, y) for x, y in figure.points), figure.width)
