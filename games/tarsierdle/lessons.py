"""Tarsierdle's tutorials, and the examples in its manual."""

from games.rules import Act, Move
from games.rules.lessons import Example, Exercise, Lesson, Note
from games.tarsierdle.marks import ABSENT, CORRECT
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

DRAW = Lesson(
    answer="trees perch cricket",
    opening=(
        *on("right", "about backs acted backs about"),
        *on("smile", "morning evening weather jumping climber hunting"),
        *on("left", "again ahead"),
    ),
    welcome=(
        Note("The words are shown. Paint a face with hints!"),
        Note("One eye is a diamond. Match it!"),
    ),
    steps=(
        Exercise(
            "Left eye: type this, then Enter:",
            Move("brief", "left"),
            (
                Note("Correct: TREES has them there too.", (1, 3)),
                Note("Absent: TREES has none of these.", (0, 2, 4)),
            ),
        ),
        Exercise(
            "Now mirror the top:",
            Move("ahead", "left"),
            (
                Note("Correct: the bottom tip.", (2,)),
                Note("You may play a word as often as you like."),
            ),
        ),
        Exercise(
            "Which word finishes the mirror?",
            Move("again", "left"),
            (
                Note("Absent. A diamond!", (0, 1, 2, 3, 4)),
                Note("Eyes must match in kind, but not in colour."),
            ),
            clue="Copy the top row of the left eye.",
        ),
        Exercise(
            "The smile is full of scribbles. Press",
            Act("clear", "smile"),
            (Note("A clean slate. A smile takes just two rows, in any two colours."),),
        ),
        Exercise(
            "Its word is CRICKET. Try:",
            Move("pressed", "smile"),
            (
                Note("Correct: two corners.", (1, 5)),
                Note("The other letters make the background."),
            ),
        ),
        Exercise(
            "Now join them up:",
            Move("quickly", "smile"),
            (
                Note("Correct, and you drew a smile!", (2, 3, 4)),
                Note("In a game, Shapes shows every eye and smile."),
            ),
        ),
    ),
    farewell="It’s alive! Now draw one of your own.",
)


def left_eye(words: str) -> Example:
    return Example("draw", DRAW.answer, on("left", words))


PAINT = str.maketrans("01", ABSENT + CORRECT)

LESSONS = {"classic": CLASSIC, "draw": DRAW}
EXAMPLES = {
    "solved": Example("classic", CLASSIC.answer, CLASSIC.moves),
    "drawn": Example("draw", DRAW.answer, DRAW.moves),
    "marks": Example("classic", CLASSIC.answer, on("left", "tiger")),
    "copies": Example("classic", CLASSIC.answer, on("left", "tight")),
    "rectangle": left_eye("again green brief green again"),
    "diamond": left_eye("again ahead brief ahead again"),
    "dot": left_eye("again again ahead again again"),
    "smiles": [[row.translate(PAINT) for row in mouth] for mouth in MOUTHS],
}
