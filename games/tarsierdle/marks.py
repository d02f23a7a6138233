"""Marks a guess letter by letter."""

CORRECT, PRESENT, ABSENT = MARKS = ("C", "P", ".")


def mark(guess: str, answer: str) -> str:
    """Correct letters first; then, from the left, those the answer has a spare copy of."""
    spare = [wanted for tried, wanted in zip(guess, answer, strict=True) if tried != wanted]
    marks = ""
    for tried, wanted in zip(guess, answer, strict=True):
        if tried == wanted:
            marks += CORRECT
        elif tried in spare:
            spare.remove(tried)
            marks += PRESENT
        else:
            marks += ABSENT
    return marks


def all_correct(marks: str) -> bool:
    return not marks.strip(CORRECT)
