"""Euclidle's tutorials, and the examples in its manual."""

from games.rules import Move
from games.rules.lessons import Example, Exercise, Lesson, Note

X, Y, Z, DISTANCE = (0,), (1,), (2,), (3,)

HIDDEN = Note("A point is hiding in this cube. Its X, Y and Z each run from 0 to 9.")

RELATIVE = Lesson(
    answer="6 2 7",
    welcome=(HIDDEN, Note("You get six guesses, and hints on every move between them.")),
    steps=(
        Exercise(
            "Start anywhere. Type this, then Enter:",
            Move((1, 4, 5)),
            (
                Note(
                    "Still means no move. Hints judge moves, and you have made none yet.", X + Y + Z
                ),
                Note("Still too. But the number says that the point is 5.74 away.", DISTANCE),
            ),
        ),
        Exercise(
            "Now move along all three axes:",
            Move((4, 5, 8)),
            (
                Note("Closer: 1→4 went toward it. X is 4 to 9.", X),
                Note("Farther: 4→5 went away. Y is 0 to 4.", Y),
                Note("Passed: 5→8 jumped over it. Z is 6 or 7.", Z),
                Note("Closer, for the move as a whole.", DISTANCE),
            ),
        ),
        Exercise(
            "Push X on, and bring Y and Z back:",
            Move((7, 1, 7)),
            (
                Note("Passed on 4→7, so X is 5 or 6.", X),
                Note("Passed on 5→1, so Y is 2 to 4.", Y),
                Note("Closer on 8→7. Z is 6 or 7.", Z),
                Note("Passed. 1.41 is one step on two axes.", DISTANCE),
            ),
        ),
        Exercise(
            "That pins it down. Can you name the point?",
            Move((6, 2, 7)),
            (
                Note("Closer: landing right on it counts.", X + Y),
                Note("Still: Z was right, but it did not move.", Z),
                Note("Closer, all the way to 0.00.", DISTANCE),
            ),
            clue="Leave Z alone, and take X and Y one step back each.",
        ),
    ),
    farewell="Found it! Now find today’s.",
)

ABSOLUTE = Lesson(
    answer="3 8 5",
    welcome=(HIDDEN, Note("You get six guesses, and each tells you how near its numbers are.")),
    steps=(
        Exercise(
            "Try the middle. Type this, then Enter:",
            Move((5, 5, 5)),
            (
                Note("Near: 1 or 2 off. X is 3, 4, 6 or 7.", X),
                Note("Far: 3 or more off. Y is 0, 1, 2, 8 or 9.", Y),
                Note("Exact! Z is 5.", Z),
                Note("Far: over 2 away in a straight line.", DISTANCE),
            ),
        ),
        Exercise(
            "Keep Z, nudge X and leap with Y:",
            Move((4, 8, 5)),
            (
                Note("Near again, so X is 3 or 6.", X),
                Note("Exact, both. Y is 8 and Z is 5.", Y + Z),
                Note("Near: 1.00 is a single step.", DISTANCE),
            ),
        ),
        Exercise(
            "One step to go. Can you name the point?",
            Move((3, 8, 5)),
            (Note("Exact on every axis.", X + Y + Z), Note("Exact: no distance left.", DISTANCE)),
            clue="Only X changes. Is 3 or 6 a single step from 4?",
        ),
    ),
    farewell="Found it! Now find today’s.",
)


LESSONS = {"relative": RELATIVE, "absolute": ABSOLUTE}
EXAMPLES = {
    "relative": Example("relative", RELATIVE.answer, RELATIVE.moves),
    "absolute": Example("absolute", ABSOLUTE.answer, ABSOLUTE.moves),
    "blind": Example("relative", RELATIVE.answer, RELATIVE.moves, {"blind": 1}),
}
