import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "room",
                        "period",
                        "player",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "period",
                    models.CharField(
                        help_text="An ISO week such as 2027-W09, or 'all'.", max_length=8
                    ),
                ),
                ("rounds", models.PositiveIntegerField()),
                (
                    "wins",
                    models.PositiveIntegerField(help_text="Rounds in which the player came first."),
                ),
                ("points", models.PositiveIntegerField()),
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
                (
                    "room",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="games.room",
                    ),
                ),
            ],
        ),
        migrations.RemoveIndex(
            model_name="result",
            name="result_by_daily",
        ),
        migrations.AddField(
            model_name="seat",
            name="solo",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("on_time", True)),
                fields=["puzzle", "status", "guesses", "elapsed", "player"],
                name="result_by_guesses",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("on_time", True)),
                fields=["puzzle", "status", "elapsed", "guesses", "player"],
                name="result_by_time",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("on_time", True)),
                fields=["player", "status", "day"],
                name="result_by_day",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("seated", True), ("solo", False)),
                fields=["player", "room"],
                name="seat_in_company",
            ),
        ),
    ]
