"""The solver that finds words to draw a face with."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from games.rules.tarsierdle.palette import Palette
from games.rules.tarsierdle.shapes import EYES, SMILES, Picture, Shape, eyes

# A lone dot is both kinds of eye, and the dullest.
DOTS = frozenset(EYES["rectangle"]) & frozenset(EYES["diamond"])


class Sketch(Struct, frozen=True):
    """Words that draw a shape. `choices` counts the words that would do for its scarcest row."""

    shape: Shape
    words: tuple[str, ...]
    marks: Picture
    choices: int


@lru_cache(maxsize=8192)
def sketch(answer: str, shape: Shape, classic: bool) -> Sketch | None:
    """The shape drawn with the commonest words, if the dictionary can draw it at all."""
    pictures: Iterable[Picture] = SMILES if shape == "smile" else eyes(shape, closes=classic)
    palette = Palette(answer)
    ranks = {row: palette.rank(row) for row in set().union(*pictures)}
    possible = [picture for picture in pictures if all(ranks[row] >= 0 for row in picture)]
    if not possible:
        return None
    best = min(possible, key=lambda picture: (picture in DOTS, max(ranks[r] for r in picture)))
    words = tuple(palette.lexicon.words[ranks[row]] for row in best)
    return Sketch(shape, words, best, min(map(palette.count, best)))


def draw_face(answer: str, classic: bool) -> dict[str, Sketch] | None:
    """A sketch for each board, or None if no face can be drawn."""
    left, right, smile = answer.split()
    mouth = sketch(smile, "smile", classic)
    for kind in EYES:
        left_eye, right_eye = sketch(left, kind, classic), sketch(right, kind, classic)
        if left_eye and right_eye and mouth:
            return {"left": left_eye, "right": right_eye, "smile": mouth}
    return None
