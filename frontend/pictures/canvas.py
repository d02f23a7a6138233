"""Paints shapes and words with Pillow. Few processes need it, so import this only to paint."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from games.rules.artwork import Disc, Figure, Point, Polygon, Stroke

FONT = Path(__file__).parents[1] / "static" / "vendor" / "fredoka.woff2"
# Pillow leaves the edges of shapes jagged, so all is painted this much larger, and shrunk.
OVERSIZE = 3


class Canvas:
    """Its measures are in pixels of the finished picture."""

    def __init__(self, width: int, height: int, background: str) -> None:
        self._image = Image.new("RGB", (width * OVERSIZE, height * OVERSIZE), background)
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def paint(self, *figures: Figure, corner: Point = (0, 0), scale: float = 1) -> None:
        def placed(*points: Point) -> list[Point]:
            return [
                ((corner[0] + x * scale) * OVERSIZE, (corner[1] + y * scale) * OVERSIZE)
                for x, y in points
            ]

        for figure in figures:
            match figure:
                case Disc(colour, centre, radius):
                    self._pen.circle(placed(centre)[0], radius * scale * OVERSIZE, colour)
                case Polygon(colour, outline):
                    self._pen.polygon(placed(*outline), colour)
                case Stroke(colour, points, width):
                    line, thickness = placed(*points), width * scale * OVERSIZE
                    self._pen.line(line, colour, round(thickness))
                    for joint in line:
                        self._pen.circle(joint, thickness / 2 - 0.5, colour)

    def stamp(self, icon: Path, centre: Point, side: int) -> None:
        """The middle of a maskable icon, with round corners."""
        side *= OVERSIZE
        with Image.open(icon) as whole:
            middle = ImageOps.crop(whole, whole.width // 8).convert("RGB").resize((side, side))
        mask = Image.new("L", middle.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, side, side), side / 5, 255)
        left, top = (round(each * OVERSIZE - side / 2) for each in centre)
        self._image.paste(middle, (left, top), mask)

    def write(self, text: str, centre: Point, size: int, colour: str, room: int) -> None:
        """One line, made smaller if it would be wider than `room`."""
        length = _font(size).getlength(text) / OVERSIZE
        font = _font(size if length <= room else int(size * room / length))
        self._pen.text((centre[0] * OVERSIZE, centre[1] * OVERSIZE), text, colour, font, "mm")

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(OVERSIZE).save(file, "PNG")
        return file.getvalue()


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size * OVERSIZE)
