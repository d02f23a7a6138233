"""A player's optional account: a Django user with a username and a password, and nothing else.

Signing in gives the device a token and opens no Django session, so it never reaches the admin.
Passwords are hashed outside transactions, which on SQLite would hold up every guess.
"""

import unicodedata

from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.db import IntegrityError

from games import players
from games.accounts import devices, logins
from games.accounts.holding import holding
from games.accounts.merging import admit_current
from games.models import Player
from games.rules import Refused
from games.throttle import Throttle

USERNAME_LENGTH = 64

new_passwords = Throttle(
    "new_passwords", 500, 3600, "Too many new passwords from this address. Try again in an hour."
)


def free_username(typed: str) -> str:
    username = logins.fold(typed)
    # Django's own validator refuses the vowel marks of Indic scripts.
    if not username or not all(
        unicodedata.category(c)[0] in "LMN" or c in "@.+-_" for c in username
    ):
        raise Refused("bad_username", "Use letters, digits and @ . + - _ only, with no spaces.")
    if len(username) > USERNAME_LENGTH:
        raise Refused("bad_username", f"A username can have up to {USERNAME_LENGTH} characters.")
    if User.objects.filter(username__iexact=username).exists():
        raise _taken()
    return username


def sign_up(player: Player, username: str, password: str, address: str) -> None:
    """The guest gets an account and stays the same player."""
    new_passwords.hit(address)
    user = User(username=free_username(username))
    user.set_password(password)
    with holding(player):
        admit_current(player)
        if player.user_id:
            raise Refused("signed_in", "You already have an account.")
        try:
            user.save()
        except IntegrityError:
            raise _taken() from None
        player.user = user
        players.save_change(player, "user")


def check(username: str, password: str, address: str) -> Player:
    """The player whose password this is."""
    with logins.limited(address, username):
        user = authenticate(username=logins.fold(username), password=password)
        if user is None:
            raise Refused("wrong_password", "That username and password do not match.")
    player = Player.objects.filter(user=user).first()
    if player is None:
        raise Refused("not_a_player", "That login is for the admin. Players have their own.")
    return player


def confirm(user: User, password: str, address: str) -> None:
    with logins.limited(address, user.username):
        if not user.check_password(password):
            raise Refused("wrong_password", "That is not your password.")


def change(visitor: devices.Visitor, password: str, address: str) -> None:
    """Whoever knew the old password is signed out."""
    user = visitor.player.user
    assert user is not None
    new_passwords.hit(address)
    user.set_password(password)
    with holding(visitor.player):
        admit_current(visitor.player)
        user.save(update_fields=["password"])
        devices.sign_out_others(visitor)


def _taken() -> Refused:
    return Refused("username_taken", "Someone has that username. Try another.")
