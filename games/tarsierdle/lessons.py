"""Tarsierdle's tutorials, and the examples in its manual."""

from games.rules import Act, Move
from games.rules.lessons import Example, Exercise, Lesson, Note
from games.tarsierdle.board import LAYOUTS
from games.tarsierdle.dictionary import guesses, offensive
from games.tarsierdle.marks import ABSENT, CORRECT, mark
from games.tarsierdle.shapes import MOUTHS


def on(board: str, words: str) -> tuple[Move, ...]:
    return tuple(Move(word, board) for word in words.split())


CLASSIC = Lesson(
    answer="night perch cricket",
    welcome=(
        Note("Each eye hides a word of five letters, and the smile one of seven."),
        Note("Solve all three to win."),
    ),
    steps=(
        Exercise(
            "Left eye first. Type, then Enter:",
            Move("tiger", "left"),
            (
                Note("Elsewhere: in the word, but not here.", (0,)),
                Note("Correct: in the right place.", (1, 2)),
                Note("Absent: not in the word.", (3, 4)),
            ),
        ),
        Exercise(
            "Try a T at both ends:",
            Move("tight", "left"),
            (
                Note("Correct, all four.", (1, 2, 3, 4)),
                Note("Absent: the word has one T, and the last tile has claimed it.", (0,)),
            ),
        ),
        Exercise(
            "Tarsiers wake at this time. Name it!",
            Move("night", "left"),
            (
                Note("Correct! This board is solved.", (0, 1, 2, 3, 4)),
                Note("You can tap any open board to play there."),
            ),
            clue="It ends in IGHT, and it comes after the day.",
        ),
        Exercise(
            "A wild shot at the right eye:",
            Move("perch", "right"),
            (
                Note("Correct! Beginner’s luck.", (0, 1, 2, 3, 4)),
                Note("The other way to win is to draw a face with the colours."),
            ),
        ),
        Exercise(
            "Have a taste of it, on the smile:",
            Move("pressed", "smile"),
            (
                Note("Correct: the corners of a mouth.", (1, 5)),
                Note("The other letters make the background."),
            ),
        ),
        Exercise(
            "Now join the corners up:",
            Move("quickly", "smile"),
            (
                Note("Correct, and you drew a smile!", (2, 3, 4)),
                Note("With two drawn eyes, that would win."),
            ),
        ),
        Exercise(
            "Now solve it: a tarsier’s chirping snack.",
            Move("cricket", "smile"),
            (Note("Correct!", (0, 1, 2, 3, 4, 5, 6)), Note("All three boards are solved.")),
            clue="It has RICKE in the middle, and is also a ball game.",
        ),
    ),
    farewell="You won! Today’s words are waiting.",
)


def words_alike(lesson: Lesson) -> list[list[str]]:
    """For each row of colours that the lesson asks for, all the words that give it."""
    answers = dict(zip(LAYOUTS, lesson.answer.split(), strict=True))
    asked = {
        (answer := answers[str(move.board)], mark(str(move.guess), answer))
        for move in (step.move for step in lesson.steps)
        if isinstance(move, Move)
    }
    return [
        sorted(word for word in guesses(len(answer)) - offensive() if mark(word, answer) == marks)
        for answer, marks in sorted(asked)
    ]


EVERY_TILE = (0, 1, 2, 3, 4)

DRAW = Lesson(
    answer="sleep perch qualify",
    opening=on("right", "solid solid world solid solid"),
    alike=words_alike,
    welcome=(
        Note("The words are shown: paint with the colours!"),
        Note("One eye is drawn. Trace the other."),
    ),
    steps=(
        Exercise(
            "Type any word with no S, L, E or P.",
            Move("night", "left"),
            (Note("Absent: a blank word.", EVERY_TILE), Note("One is all an eye needs.")),
            clue="Match the colours with a real word, such as the opposite of day.",
        ),
        Exercise(
            "The next row is blank too. Press Repeat.",
            Move("night", "left"),
            (
                Note("Absent again.", EVERY_TILE),
                Note("Colours show as you type, so trying is free."),
            ),
            clue="Repeat is just below the face.",
        ),
        Exercise(
            "Yellow: put S, L or P in the middle only.",
            Move("music", "left"),
            (
                Note("Elsewhere in SLEEP: the pupil.", (2,)),
                Note("An eye’s bottom mirrors its top."),
            ),
            clue="Match the colours with a real word, such as what a band plays.",
        ),
        Exercise(
            "So press Mirror.",
            Move("night", "left"),
            (Note("Absent, like row two.", EVERY_TILE),),
            clue="Mirror is just below the face.",
        ),
        Exercise(
            "And Mirror once more.",
            Move("night", "left"),
            (
                Note("Absent. A dot!", EVERY_TILE),
                Note("A small smile is easiest: corners, then a chin."),
            ),
            clue="Mirror is just below the face.",
        ),
        Exercise(
            "Fill the gaps. What are you doing now?",
            Move("drawing", "smile"),
            (Note("Correct: the corners.", (2, 4)), Note("Stuck? A hint costs only time.")),
            clue="Match the colours with a real word. Many that fit end in ING.",
        ),
        Exercise(
            "Try one. Press",
            Act("hint", "smile", "...C..."),
            (Note("In a game, more hints give the first letter, then the word."),),
        ),
        Exercise(
            "Any word with these colours will do.",
            Move("college", "smile"),
            (
                Note("Correct, and you drew a smile!", (3,)),
                Note("In a game, harder faces earn more stars."),
            ),
            clue="Match the colours with a real word, such as a place to study.",
        ),
    ),
    farewell="It’s alive! Now draw one of your own.",
)

TREES = "trees perch cricket"
DIAMOND = "again ahead brief ahead again"


def left_eye(words: str) -> Example:
    return Example("draw", TREES, on("left", words))


PAINT = str.maketrans("01", ABSENT + CORRECT)

LESSONS = {"classic": CLASSIC, "draw": DRAW}
EXAMPLES = {
    "solved": Example("classic", CLASSIC.answer, CLASSIC.moves),
    "drawn": Example(
        "draw",
        TREES,
        (
            *on("left", DIAMOND),
            *on("right", "about backs acted backs about"),
            *on("smile", "pressed quickly"),
        ),
    ),
    "marks": Example("classic", CLASSIC.answer, on("left", "tiger")),
    "copies": Example("classic", CLASSIC.answer, on("left", "tight")),
    "rectangle": left_eye("again green brief green again"),
    "diamond": left_eye(DIAMOND),
    "dot": left_eye("again again ahead again again"),
    "smiles": [[row.translate(PAINT) for row in mouth] for mouth in MOUTHS],
}
