"""The same limits stand before both doors."""

import unicodedata
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User

from games.accounts import logins, passwords
from games.common import throttle
from games.common.errors import Refused
from tests.support.accounts import PASSWORD, device, with_account


@pytest.fixture
def time(monkeypatch):
    """Stopped, so that no window turns in the middle of a test."""
    time = SimpleNamespace(now=0, monotonic=lambda: time.now)
    monkeypatch.setattr(throttle, "time", time)
    return time


@pytest.fixture(params=["/account/sign-in", "/admin/login/"])
def attempt(request, world, time):
    if request.param.startswith("/admin/"):
        User.objects.create_superuser("ada", password=PASSWORD)
    else:
        with_account(world.player())

    def attempt(password, username="ada", address="192.0.2.1"):
        fields = {"username": username, "password": password}
        response = device(REMOTE_ADDR=address).post(request.param, fields)
        if response.status_code == 302:
            return "in"
        return "limited" if logins.TOO_MANY in response.text else "wrong"

    return attempt


def test_ten_wrong_passwords_shut_one_address_out_of_one_account_for_a_while(attempt, time):
    assert {attempt("wrong", name) for name in ["ada", "Ada ", "ＡＤＡ", "ADA", "aDa"] * 2} == {
        "wrong"
    }
    assert attempt(PASSWORD) == "limited"
    assert attempt(PASSWORD, address="192.0.2.2") == "in"
    time.now += logins.WINDOW
    assert attempt(PASSWORD) == "in"


def test_guessing_one_password_from_many_addresses_is_limited(attempt):
    assert {attempt("wrong", address=f"192.0.2.{n}") for n in range(50)} == {"wrong"}
    assert attempt(PASSWORD, address="192.0.2.200") == "limited"


def test_guessing_many_usernames_from_one_address_is_limited(attempt, monkeypatch):
    monkeypatch.setattr(logins.by_address, "allowance", 5)
    assert {attempt("wrong", f"user{n}") for n in range(5)} == {"wrong"}
    assert attempt(PASSWORD) == "limited"


def test_right_passwords_are_never_counted(attempt):
    assert {attempt(PASSWORD) for _ in range(12)} == {"in"}


def test_a_class_of_100_who_each_mistype_three_times_all_get_in(time):
    got_in = []
    for pupil in range(100):
        for _ in range(3):
            with pytest.raises(KeyError), logins.limited("school", f"pupil{pupil}"):
                raise KeyError
        with logins.limited("school", f"pupil{pupil}"):
            got_in.append(pupil)
    assert len(got_in) == 100


def test_tries_that_are_still_being_checked_count(time):
    under_way = [logins.limited("here", "ada") for _ in range(11)]
    for each in under_way[:10]:
        each.__enter__()
    with pytest.raises(Refused, match="Too many"):
        under_way[10].__enter__()


ABSURD = "a" + "\u0301\u0316" * 15_000  # normalising must sort these marks, in quadratic time


@pytest.fixture
def normalised(monkeypatch):
    """The lengths of the texts that anything normalises."""
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    return lengths


def test_an_absurd_username_or_password_is_refused_without_being_normalised(attempt, normalised):
    assert attempt(PASSWORD, ABSURD) == attempt(ABSURD) == "wrong"
    with pytest.raises(Refused, match="up to 64"):
        passwords.free_username(ABSURD)
    assert max(normalised) <= logins.LONGEST_TYPED


@pytest.mark.parametrize("absurd", [["username"], ["password", "again"]])
def test_an_absurd_sign_up_is_told_the_limit(world, normalised, absurd):
    fields = {"username": "ada", "password": PASSWORD, "again": PASSWORD}
    page = device().post("/account/sign-up", fields | dict.fromkeys(absurd, ABSURD))
    assert "at most" in page.text
    assert max(normalised) <= logins.LONGEST_TYPED
