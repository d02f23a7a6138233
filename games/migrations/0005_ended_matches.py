import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_stars"),
    ]

    operations = [
        migrations.CreateModel(
            name="EndedMatch",
            fields=[
                (
                    "key",
                    models.CharField(
                        help_text="Names its results.",
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "first_seq",
                    models.PositiveIntegerField(help_text="The checkpoint before its last round."),
                ),
                ("last_seq", models.PositiveIntegerField()),
                ("ended_at", models.DateTimeField()),
                (
                    "room",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="matches",
                        to="games.room",
                    ),
                ),
            ],
        ),
    ]
