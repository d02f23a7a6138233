"""The coach: who may have a review of a game, and the processes that work it out."""
