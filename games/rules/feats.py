"""What a move can achieve, with all the words that pages use for it."""

from msgspec import Struct


class Feat(Struct, frozen=True):
    """Its name is the `kind` of a card's moment and, if it wins, the card's `ending`."""

    name: str
    news: str  # "Ada {news}", and for a win "Ada {news} in 4 guesses!"
    wins: bool = False
    # The rest is for a feat that wins.
    label: str = ""  # on a card: "{label} 1:05"
    result: str = ""  # in records and shared text: "{result} 4 guesses"
    headline: str = ""  # to the winner
    linger: int = 2200  # how many milliseconds the board stays up, for the win to be seen


SOLVED = Feat(
    "solved", "solved it", wins=True, label="Solved", result="Solved in", headline="You solved it!"
)
