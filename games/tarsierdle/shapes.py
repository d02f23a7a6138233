"""Every eye and smile, as rows of marks."""

from itertools import permutations, product
from typing import Literal

from games.tarsierdle.marks import MARKS, all_correct

Shape = Literal["rectangle", "diamond", "smile"]
Picture = tuple[str, ...]

# Cells with the same digit share a colour.
EYE_RINGS: dict[Shape, Picture] = {
    "rectangle": ("22222", "21112", "21012", "21112", "22222"),
    "diamond": ("43234", "32123", "21012", "32123", "43234"),
}
# 0 is the background and 1 the mouth.
MOUTHS: tuple[Picture, ...] = (
    ("1000001", "1111111"),
    ("0100010", "0111110"),
    ("0010100", "0011100"),
    ("1000001", "0111110"),
    ("0100010", "0011100"),
    ("0010100", "0001000"),
)


def _paint(outline: Picture, colours: tuple[str, ...]) -> Picture:
    return tuple("".join(colours[int(cell)] for cell in row) for row in outline)


def _eyes(rings: Picture) -> tuple[Picture, ...]:
    colourings = product(MARKS, repeat=len(set("".join(rings))))
    return tuple(_paint(rings, colours) for colours in colourings if len(set(colours)) > 1)


EYES = {kind: _eyes(rings) for kind, rings in EYE_RINGS.items()}
SMILES = tuple(_paint(mouth, colours) for mouth in MOUTHS for colours in permutations(MARKS, 2))
SMILE_TOPS = frozenset(top for top, _ in SMILES)


def eyes(kind: Shape, closes: bool) -> list[Picture]:
    """The eyes that can be finished. Where an answer closes its board, none holds the answer."""
    return [eye for eye in EYES[kind] if not (closes and any(map(all_correct, eye)))]


def _beginnings(closes: bool) -> dict[Picture, tuple[Shape, ...]]:
    kinds: dict[Picture, tuple[Shape, ...]] = {}
    for kind in EYES:
        for rows in {eye[:n] for eye in eyes(kind, closes) for n in range(len(eye) + 1)}:
            kinds[rows] = (*kinds.get(rows, ()), kind)
    return kinds


_EYE_BEGINNINGS = {closes: _beginnings(closes) for closes in (False, True)}


def eye_prospects(rows: Picture, closes: bool) -> tuple[Shape, ...]:
    """The kinds of eye that these rows are, or can still become."""
    return _EYE_BEGINNINGS[closes].get(rows, ())


def is_smile(rows: Picture) -> bool:
    return rows[-2:] in SMILES


def can_smile(rows: Picture, rows_left: int) -> bool:
    return rows_left >= 2 or is_smile(rows) or (rows_left == 1 and rows[-1] in SMILE_TOPS)
