"""What the game's scripts share with its rules. `npm run generate` writes it out for them."""

from games.euclidle.coach import Review, TooLarge
from games.euclidle.hints import NEAR
from games.euclidle.position import MaskedRow, Row
from games.euclidle.space import OPTIONS

SENT = (Row, MaskedRow, Review, TooLarge)
CONSTANTS = {"DEFAULTS": {option.name: option.default for option in OPTIONS}, "NEAR": NEAR}
