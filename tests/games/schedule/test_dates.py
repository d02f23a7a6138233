from datetime import date

import pytest

from games.rules import Refused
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
