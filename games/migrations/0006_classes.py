import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_ended_matches"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="teacher",
            field=models.CharField(blank=True, default="", help_text="Of a class.", max_length=16),
        ),
        migrations.CreateModel(
            name="ClassName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("room", models.CharField(max_length=8)),
                (
                    "name",
                    models.CharField(blank=True, help_text="Empty for made-up.", max_length=32),
                ),
                ("typed", models.CharField(help_text="The player's own name then.", max_length=32)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="class_names",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="one_class_name")
                ],
            },
        ),
    ]
