"""What a move can achieve, with all the words that pages use for it."""

from msgspec import Struct

MOST_STARS = 3


class Gallery(Struct, frozen=True):
    """The words around a player's collection of the boards that won by one feat."""

    title: str
    noun: str  # what they are, in the plural
    caption: str  # "{caption} 14 Mar 2027"
    empty: str
    invitation: str  # a link to free play, after `empty`


class Collection(Struct, frozen=True):
    """The words around a game's `kinds`, and the feat that wins them."""

    feat: str = "solved"
    title: str = "Your collection"
    of_the_day: str = "Goal of the day"


class Feat(Struct, frozen=True):
    """Its name is the `kind` of a card's moment and, if it wins, the card's `ending`."""

    name: str
    news: str  # "Ada {news}", and for a win "Ada {news} in 4 guesses!"
    wins: bool = False
    # The rest is for an ending.
    label: str = ""  # on a card: "{label} 1:05"
    result: str = ""  # in records and shared text: "{result} 4 guesses"
    headline: str = ""  # to the player
    verdict: str = ""  # to an editor who tries a puzzle: "{verdict} after 4 guesses"
    linger: int = 2200  # how many milliseconds the board stays up, for the win to be seen
    gallery: Gallery | None = None  # with one, a player's statistics count it under its name


SOLVED = Feat(
    "solved",
    "solved it",
    wins=True,
    label="Solved",
    result="Solved in",
    headline="You solved it!",
    verdict="Solved",
)

# The other ways to end, in every game.
LOSSES = (
    Feat(
        "exhausted",
        "ran out of guesses",
        label="Out of guesses",
        result="Stumped after",
        headline="Out of guesses",
        verdict="Out of guesses",
    ),
    Feat("resigned", "gave up", label="Gave up", result="Gave up after", headline="It got away"),
    Feat("unfinished", "", label="Unfinished", result="Out of time after", headline="Out of time"),
)
