import fcntl
import json
import os
import signal
import sys
from contextlib import contextmanager

import psycopg
import pytest

from project.database import LOCK
from tests.support import forking
from tests.support.inside import database
from tests.support.programs import PATIENCE, wait_until
from tests.support.site import Site

# Django records a migration after committing it, if it has indexes or foreign keys to add.
STOP_BEFORE_RECORDING = """
import os, signal
_record = MigrationExecutor.record_migration
def _stop(self, migration):
    if {when}:
        os.kill(os.getpid(), signal.{name})
    _record(self, migration)
MigrationExecutor.record_migration = _stop
"""
# Migrations that are no app's first: a new table, new rows, then a change to those rows' table.
LATER_MIGRATIONS = """
from django.db import migrations, models
def _fill(apps, editor):
    kind = apps.get_model("contenttypes", "ContentType").objects.create(app_label="a", model="b")
    apps.get_model("auth", "Permission").objects.create(content_type=kind, codename="later")
_load = MigrationLoader.load_disk
def _load_more(self):
    _load(self)
    last = max(key for key in self.disk_migrations if key[0] == "auth")
    new = migrations.CreateModel("Later", [("id", models.CharField(primary_key=True)),
        ("rank", models.IntegerField(db_index=True))])
    index = migrations.AddIndex("permission", models.Index(fields=["name"], name="later"))
    for name, operations in (("later_1", [new]), ("later_2", [migrations.RunPython(_fill)]),
            ("later_3", [index])):
        migration = migrations.Migration(name, "auth")
        migration.dependencies, migration.operations = [last], operations
        last = ("auth", name)
        self.disk_migrations[last] = migration
MigrationLoader.load_disk = _load_more
"""
# What release 0.1.0 did, which was to call Django's own command.
MIGRATE_AS_RELEASED = """
import django
from django.core.management import call_command
from django.core.management.commands import migrate
django.setup()
call_command(migrate.Command())
"""


@pytest.fixture(params=["sqlite", "postgres"])
def new(request, tmp_path):
    """A site whose database is empty."""
    on_postgres = request.param == "postgres"
    url = request.getfixturevalue("postgres").new_database() if on_postgres else ""
    return Site(tmp_path, env={"DATABASE_URL": url})


def patches(stop_when="False", by=signal.SIGKILL, later=""):
    stop = STOP_BEFORE_RECORDING.format(when=stop_when, name=by.name)
    sources = {"django.db.migrations.executor": stop, "django.db.migrations.loader": later}
    return {"TEST_PATCHES": json.dumps(sources)}


@pytest.mark.parametrize(
    ("command", "by"), [("verify", signal.SIGINT), ("migrate", signal.SIGKILL)]
)
def test_the_next_start_finishes_an_interrupted_migration(new, command, by):
    for when, later in [
        ("migration.app_label == 'games'", ""),
        ("migration.name == 'later_1'", LATER_MIGRATIONS),
    ]:
        stopped = new.manage(command, env=patches(when, by, later), check=False)
        assert stopped.returncode in (-by, 128 + by), stopped.stderr
        assert "The log is whole" in new.manage("verify", env=patches(later=later)).stdout
        assert "Traceback" not in stopped.stderr


def test_a_start_with_no_migration_due_finishes_what_follows_one(make_site):
    site = make_site(start=False)
    with database(site) as connection:
        connection.executescript("DROP TRIGGER games_event_no_delete; DELETE FROM auth_group")
        connection.executescript("DELETE FROM auth_group_permissions")

        site.manage("verify")

        assert connection.execute("SELECT name FROM auth_group").fetchall() == [("Editors",)]
        names = connection.execute("SELECT name FROM sqlite_master").fetchall()
        assert ("games_event_no_delete",) in names


@pytest.mark.parametrize("app", ["auth", "games"])
def test_a_migration_that_the_first_release_left_unrecorded_is_finished(new, app):
    env = os.environ | new.env | patches(f"migration.app_label == {app!r}")
    env |= {"DJANGO_SETTINGS_MODULE": "project.settings"}
    (script := new.folder / "released.py").write_text(MIGRATE_AS_RELEASED)
    released = forking.run([sys.executable, script], env=env, cwd=new.folder, timeout=PATIENCE)
    assert released.returncode == -signal.SIGKILL

    assert "The log is whole" in new.manage("verify").stdout


def test_a_database_that_a_later_version_has_upgraded_is_refused(new):
    new.manage("migrate", env=patches(later=LATER_MIGRATIONS))
    assert not list(new.data_dir.glob("before-*"))  # a new database has nothing to lose

    for command in (["serve", "--port", 0], ["rebuild"]):
        refused = new.manage(*command, check=False)
        assert refused.returncode == 1
        assert "A later version of Puzzlerace has upgraded this database" in refused.stderr
        assert "Traceback" not in refused.stderr


@contextmanager
def migration_lock(site):
    if url := site.env["DATABASE_URL"]:
        with psycopg.connect(url) as connection:
            yield connection.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK])
    else:
        site.data_dir.mkdir()
        with (site.data_dir / "migration.lock").open("w") as lock:
            yield fcntl.flock(lock, fcntl.LOCK_EX)


def test_a_wait_for_another_process_is_announced(new):
    with new.log_path.open("w") as log, migration_lock(new):
        options = {"env": os.environ | new.env, "cwd": new.folder}
        waiter = forking.Fork([*new.command, "verify"], stdout=log, stderr=log, **options)
        wait_until(lambda: "Waiting for another process" in new.log)
        assert "Setting up" not in new.log
    assert waiter.wait(PATIENCE) == 0
