"""Signing up, in and out."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from frontend import identity
from frontend.pages.account import account_page, done, visitor_of
from frontend.pages.account_forms import ChangePasswordForm, SignInForm, SignUpForm, form_page
from games.accounts import devices, passwords


@account_page("GET", "POST")
def sign_up(request: HttpRequest) -> HttpResponse:
    player = identity.current_player(request)
    if player and player.user and request.method != "POST":
        return redirect("account")

    def act(typed: dict[str, Any]) -> HttpResponse:
        asked = typed["username"], typed["password"], identity.address(request)
        if player:
            passwords.sign_up(player, *asked)
        else:
            made = passwords.sign_up_stranger(*asked, identity.browser(request))
            identity.remember(request, *made)
        return done(request, "Your account is ready. Sign in with it on any device.")

    return form_page(request, "sign_up", SignUpForm, act)


@account_page("GET", "POST")
def sign_in(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if visitor and visitor.player.user:
        return redirect("account")

    def act(typed: dict[str, Any]) -> HttpResponse:
        player = passwords.check(typed["username"], typed["password"], identity.address(request))
        identity.remember(
            request, player, devices.let_in(player, visitor, identity.browser(request))
        )
        return done(request, f"Welcome back, {player.name}.")

    games_here = visitor.player.results.count() if visitor else 0
    return form_page(request, "sign_in", SignInForm, act, games_here=games_here)


@account_page("POST")
def sign_out(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if visitor:
        if visitor.player.user is None:  # a guest's cookie is the only key to their history
            return redirect("account")
        devices.sign_out(visitor)
    identity.forget(request)
    return done(request, "You are signed out.")


@account_page("GET", "POST")
def change_password(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if visitor is None or (user := visitor.player.user) is None:
        return redirect("account")

    def act(typed: dict[str, Any]) -> HttpResponse:
        if passwords.change(
            visitor, typed["current"], typed["password"], identity.address(request)
        ):
            return done(request, "Your password is changed, and your other devices are signed out.")
        return done(request, "That is your password now.")

    initial = {"username": user.username}
    return form_page(request, "change_password", ChangePasswordForm, act, initial=initial)
