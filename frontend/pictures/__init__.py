"""PNGs that the server paints, to save and for links to unfurl with."""
