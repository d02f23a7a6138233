"""What the game's scripts share with its rules. `npm run generate` writes it out for them."""

from games.euclidle.coach import Review, TooLarge
from games.euclidle.position import MaskedRow, Row

SENT = (Row, MaskedRow, Review, TooLarge)
