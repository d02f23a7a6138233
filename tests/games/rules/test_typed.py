import pytest

from games.rules import GAMES
from games.rules.typed import fold


@pytest.mark.parametrize("typed", ["۳ ۱ ۴", "۳۱۴", "٣،١،٤", "۳؛ ۱؛ ۴", "(३, १, ४)", "３，１，４"])
def test_a_point_is_read_in_any_scripts_digits_and_commas(typed):
    assert GAMES["euclidle"].read_answer("relative", {}, typed, ()) == "3 1 4"


def test_words_may_be_parted_by_an_arabic_keyboards_comma():
    typed = "stone، crane، balance"
    assert GAMES["tarsierdle"].read_answer("classic", {}, typed, ()) == "stone crane balance"


def test_folded_digits_are_ascii_for_whatever_reads_them_next():
    assert fold("۲۰۲۷-۰۳-۱۴", "bad_day") == "2027-03-14"
