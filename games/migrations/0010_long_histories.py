from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def empty_projections(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Without any room, `games.upkeep.upgrading` builds them all again from the log."""
    for name in ("Room", "Placing", "Climb"):
        schema_editor.execute(f"DELETE FROM {apps.get_model('games', name)._meta.db_table}")


class Migration(migrations.Migration):
    dependencies = [("games", "0009_privacy")]

    operations = [
        migrations.RunPython(empty_projections),
        migrations.CreateModel(
            name="Backlog",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        "games.player",
                        models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                    ),
                ),
                (
                    "after",
                    models.CharField(
                        blank=True, help_text="The last room code that is done.", max_length=8
                    ),
                ),
            ],
            options={"default_permissions": ()},
        ),
        migrations.AddField(
            "climb",
            "room",
            models.ForeignKey(
                "games.room", models.DO_NOTHING, db_constraint=False, related_name="+"
            ),
        ),
        migrations.AddField(
            "placing",
            "met",
            models.BooleanField(default=False, help_text="A person, placed beside another."),
        ),
        migrations.AddIndex(
            "placing",
            models.Index(
                fields=["player", "round"], condition=models.Q(met=True), name="placing_met"
            ),
        ),
        migrations.AddIndex(
            "formerresult",
            models.Index(fields=["player", "puzzle"], name="former_result_of_attempt"),
        ),
        migrations.AddIndex(
            "result",
            models.Index(
                fields=["player", "game", "mode", "status", "guesses", "ending", "on_time", "day"],
                condition=models.Q(on_time=True),
                name="result_record",
            ),
        ),
        migrations.AddIndex(
            "result",
            models.Index(
                fields=["player"], condition=models.Q(on_time=False), name="result_in_own_time"
            ),
        ),
        migrations.AddIndex(
            "result",
            models.Index(
                fields=["player", "ending", "began_at"],
                condition=models.Q(status="won"),
                name="result_gallery",
            ),
        ),
    ]
