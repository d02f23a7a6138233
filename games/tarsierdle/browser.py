"""What the game's scripts share with its rules. `npm run generate` writes it out for them."""

from games.tarsierdle.board import FullBoard
from games.tarsierdle.coach import Review
from games.tarsierdle.position import MaskedRow, Row, State

SENT = (Row, MaskedRow, State, FullBoard, Review)
