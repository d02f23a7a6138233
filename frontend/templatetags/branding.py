"""What a page needs to know of the site. A tag, since error pages have no context processors."""

from django import template
from django.conf import settings
from msgspec import Struct

register = template.Library()


class Brand(Struct, frozen=True):
    name: str
    logo: str  # a static file
    private: bool


@register.simple_tag
def brand() -> Brand:
    return Brand(
        name=settings.SITE_NAME,
        logo="img/logo.png" if settings.LOGO else "img/tarsier.svg",
        private=bool(settings.PASSPHRASE),
    )
