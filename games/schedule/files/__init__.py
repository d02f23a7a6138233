"""The schedule as CSV and xlsx files."""
