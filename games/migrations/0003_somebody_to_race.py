import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_one_rule_for_each_result"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="calm",
            field=models.BooleanField(default=False, help_text="Plays dailies without rivals."),
        ),
        migrations.CreateModel(
            name="Climb",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player",
                        "puzzle",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("puzzle", models.CharField(max_length=60)),
                ("game", models.CharField(max_length=20)),
                ("rung", models.CharField(max_length=40)),
                ("beat_bot", models.BooleanField(help_text="Placed ahead of the level's own bot.")),
                (
                    "player",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
        ),
    ]
