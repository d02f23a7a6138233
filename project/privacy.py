"""Keeps a private site from going public because one start lacked its passphrase."""

from django.conf import settings
from django.core.management import CommandError

from games.models import Privacy


def remember() -> None:
    if settings.PASSPHRASE:
        Privacy.objects.get_or_create(id=1)
    elif settings.MADE_PUBLIC:
        Privacy.objects.all().delete()
    elif Privacy.objects.exists():
        raise CommandError(
            "This site is private, and PUZZLERACE_PASSPHRASE is not set. Set it to the passphrase, "
            "or to a new one. To open the site to everyone, set it to off."
        )
