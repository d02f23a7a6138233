"""Loads the project once for many forks, each of which then reads settings of its own."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.conf import Settings, settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connections
from django.db.migrations.loader import MigrationLoader
from django.template import engines
from django.urls import get_resolver
from django.utils.functional import empty

ROOT = Path(__file__).resolve().parents[3]


def load():
    """Gives the settings that were read meanwhile."""
    sys.path.insert(1, str(ROOT))
    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="project.settings", PUZZLERACE_DATA_DIR=folder)
        django.setup()
        get_resolver().reverse_dict  # noqa: B018 (loads every view)
        for module in ("project.cli", "realtime.routing"):
            import_module(module)
        MigrationLoader(None)
        _compile_templates(engines["django"])
    sys.path.remove(str(ROOT))
    return {name: value for name, value in vars(settings).items() if name.isupper()}


def _compile_templates(engine):
    for folder in engine.template_dirs:
        for path in Path(folder).rglob("*.html"):
            engine.get_template(str(path.relative_to(folder)))


def read_settings_again(read_before):
    del sys.modules["project.settings"]
    settings._wrapped = empty
    vars(connections).clear()
    connections.__init__()
    with suppress(ImproperlyConfigured):  # the command will meet that too, and explain it
        own = Settings("project.settings")
        for name in read_before.keys() - {"DATABASES"}:
            assert getattr(own, name) == read_before[name], f"An import reads settings.{name}"
