"""What the manuals and tutorials teach. A game’s course is the module of its name."""
