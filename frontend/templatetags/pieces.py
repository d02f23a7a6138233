"""The optional files of a game, which are found under its name."""

from contextlib import suppress
from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static

register = template.Library()


@register.filter
@cache
def picture(game: str) -> str:
    own = f"{game}/picture.svg"
    return static(own if finders.find(own) else "img/tarsier.svg")


@register.simple_tag
def credits(game: str) -> str:
    with suppress(template.TemplateDoesNotExist):
        return render_to_string(f"{game}/credits.html")
    return ""
