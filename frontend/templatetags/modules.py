"""Names a script's imports in the page, so that a browser need not find them level by level."""

from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from frontend import assets

register = template.Library()


@register.simple_tag
def module(name: str, *later: str) -> str:
    """Runs a module. `later` are those that it is sure to `import()` at once."""
    script = format_html('<script type="module" src="{}"></script>', static(name))
    return script + preload(name, *later)


@register.simple_tag
def preload(*names: str) -> str:
    return SafeString() if settings.DEBUG else _links(names)


@cache
def _links(names: tuple[str, ...]) -> str:
    addresses = ((static(name),) for name in assets.needed_by(*names))
    return format_html_join("", '<link rel="modulepreload" href="{}">', addresses)
