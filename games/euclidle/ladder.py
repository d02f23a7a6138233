"""The levels of the ladder. Each brings one new thing, and has guesses enough to reason it out."""

from games.rules import Level, Rung


def _rung(
    name: str,
    summary: str,
    mode: str,
    bot: Level,
    *,
    axes: int,
    size: int = 10,
    guesses: int,
    blind: bool = False,
) -> Rung:
    options = {"axes": axes, "size": size, "guesses": guesses, "blind": int(blind)}
    return Rung(name, name.replace("-", " ").capitalize(), summary, mode, options, bot)


LADDER = (
    _rung("flatland", "A warm-up on a flat grid.", "absolute", "easy", axes=2, guesses=6),
    _rung("compass", "Hints now judge each move.", "relative", "easy", axes=2, guesses=6),
    _rung("cube", "A third axis, and near or far.", "absolute", "medium", axes=3, guesses=6),
    _rung("orbit", "Three axes, move by move.", "relative", "medium", axes=3, guesses=6),
    _rung(
        "fog", "No distance: only the colours.", "relative", "medium", axes=3, guesses=7, blind=True
    ),
    _rung("open-sea", "A flat map, 100 by 100.", "relative", "medium", axes=2, size=100, guesses=8),
    _rung("tesseract", "Four axes at once.", "relative", "hard", axes=4, guesses=7),
    _rung(
        "deep-space", "One point in a billion.", "relative", "hard", axes=3, size=1000, guesses=12
    ),
    _rung(
        "the-void",
        "Five axes of 100, blind.",
        "relative",
        "hard",
        axes=5,
        size=100,
        guesses=11,
        blind=True,
    ),
)
