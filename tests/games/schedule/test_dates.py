from datetime import date

import pytest

from games.common.errors import Refused
from games.schedule.files.dates import Dates, read_date


@pytest.mark.parametrize(
    "text",
    [
        *("2027-03-14", "2027/3/14", "2027.03.14", "20270314", "2027年3月14日", "２０２７-03-14"),
        *("14/03/2027", "3/14/2027", "14.3.2027", "14. 3. 2027", "3/14/27", "14/03/27"),
        *("14 March 2027", "March 14, 2027", "14-Mar-27", "Sunday, 14th of March 2027"),
        *("2027-03-14 00:00:00", "2027-03-14T00:00:00Z", "3/14/2027 12:00 AM", "46460"),
    ],
)
def test_spellings_of_one_day(text):
    assert read_date(text) == date(2027, 3, 14)


@pytest.mark.parametrize("text", ["03/04/2027", "3.4.2027", "03-04-27", "27/03/28"])
def test_a_date_with_two_readings_is_refused(text):
    with pytest.raises(Refused, match="ambiguous"):
        read_date(text)


@pytest.mark.parametrize(
    ("other", "day"), [("25/03/2027", date(2027, 4, 3)), ("3/25/2027", date(2027, 3, 4))]
)
def test_another_date_in_the_file_settles_the_order(other, day):
    assert Dates(["03/04/2027", other]).read("03/04/2027") == day


@pytest.mark.parametrize(
    "others", [["25/03/2027", "03/25/2027"], ["2027-03-25"], ["25.03.2027"], ["05/05/2027"]]
)
def test_dates_that_disagree_or_are_written_otherwise_settle_nothing(others):
    with pytest.raises(Refused, match="ambiguous: 4 March 2027 or 3 April 2027"):
        Dates(["03/04/2027", *others]).read("03/04/2027")


@pytest.mark.parametrize(
    "text",
    ["2027-02-30", "soon", "14 March", "0001-01-01", "9" * 300, "2027-03-13T23:00:00Z", "\x00"],
)
def test_what_is_no_day_of_the_schedule_is_refused(text):
    with pytest.raises(Refused) as refused:
        read_date(text)
    assert refused.value.code == "bad_date"


WEEK = [f"1/{day}/2027" for day in range(5, 12)]


@pytest.mark.parametrize(
    ("order", "day"),
    [("dmy", date(2028, 3, 27)), ("ymd", date(2027, 3, 28))],
)
def test_the_editor_says_the_order(order, day):
    dates = Dates(["27/03/28", "2027-03-04", "March 4, 2027"], order)
    assert dates.read("27/03/28") == day
    assert dates.read("2027-03-04") == dates.read("March 4, 2027") == date(2027, 3, 4)


def test_a_date_against_the_order_that_was_said_is_refused():
    dates = Dates([*WEEK, "13/1/2027"], "mdy")
    assert dates.read("1/5/2027") == date(2027, 1, 5)
    with pytest.raises(Refused, match="'13/1/2027' is no date with the month first"):
        dates.read("13/1/2027")


def test_one_stray_date_does_not_scatter_a_week_over_the_year():
    with pytest.raises(Refused, match="ambiguous"):
        Dates([*WEEK, "13/1/2027"]).read("1/5/2027")
    assert Dates([*WEEK, "1/13/2027"]).read("1/5/2027") == date(2027, 1, 5)


@pytest.mark.parametrize(
    ("texts", "order", "notes"),
    [
        (["2027-03-04", "4 March 2027"], None, []),
        (WEEK, None, []),
        (WEEK, "mdy", ["Dates were read with the month first: 1/5/2027 is 5 January 2027."]),
        (
            ["3/3/2027", "4/3/2027", "25/3/2027"],
            None,
            ["Dates were read with the day first, because of 25/3/2027: 4/3/2027 is 4 March 2027."],
        ),
    ],
)
def test_it_tells_how_dates_with_two_readings_were_read(texts, order, notes):
    assert Dates(texts, order).notes() == notes
