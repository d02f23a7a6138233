from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

PROJECTIONS = ("Room", "Seat", "Round", "Placing", "Tally", "Result")


def empty_projections(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """`games.upkeep.upgrading` builds them again from the log."""
    for name in PROJECTIONS:
        schema_editor.execute(f"DELETE FROM {apps.get_model('games', name)._meta.db_table}")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.RunPython(empty_projections),
        migrations.RemoveField("room", "first_seq"),
        migrations.AddField(
            "round", "played_on", models.DateField(help_text="The site's day that it belongs to.")
        ),
        migrations.AddField("round", "scored", models.BooleanField(help_text="It gave points.")),
        migrations.AddField(
            "round", "tallied", models.BooleanField(help_text="The room's table counts it.")
        ),
        migrations.CreateModel(
            name="FormerResult",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "share",
                        "player",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=models.DO_NOTHING,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                ("share", models.CharField(max_length=16)),
                ("puzzle", models.CharField(max_length=60)),
                (
                    "seq",
                    models.PositiveIntegerField(
                        help_text="Where it stands in the player's stream."
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="daily",
            name="closes_at",
            field=models.BigIntegerField(help_text="Fixed when it is first dealt.", null=True),
        ),
        migrations.AddField(
            model_name="daily",
            name="zone",
            field=models.CharField(
                blank=True, help_text="The site's at that moment.", max_length=64
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="listing",
            field=models.CharField(
                blank=True, help_text="The watch key for strangers.", max_length=21
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="puzzle",
            field=models.CharField(
                blank=True,
                help_text="The latest here that other rooms can play too.",
                max_length=60,
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="created_at",
            field=models.DateTimeField(db_index=True),
        ),
        migrations.AlterField(
            model_name="room",
            name="puzzle",
            field=models.CharField(blank=True, db_index=True, max_length=60),
        ),
        migrations.AlterField(
            model_name="tally",
            name="points",
            field=models.IntegerField(),
        ),
        migrations.AlterField(
            model_name="tally",
            name="rounds",
            field=models.IntegerField(),
        ),
        migrations.AlterField(
            model_name="tally",
            name="wins",
            field=models.IntegerField(help_text="Rounds in which the player came first."),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("listed", True)), fields=["listing"], name="room_listing"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "puzzle"], name="seat_at_puzzle"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("day__isnull", False), ("on_time", False)),
                fields=["puzzle"],
                name="result_not_on_time",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("day", None), ("status", "playing")),
                fields=["player"],
                name="result_unfinished",
            ),
        ),
    ]
