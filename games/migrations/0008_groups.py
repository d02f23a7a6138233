import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_chat"),
    ]

    operations = [
        migrations.CreateModel(
            name="RoomName",
            fields=[
                ("code", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=32)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="round",
            name="round_by_room",
        ),
        migrations.AddField(
            model_name="room",
            name="counts_at",
            field=models.BigIntegerField(help_text="When a group's day closes.", null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="follows",
            field=models.TextField(
                blank=True, help_text="A group's dailies, as GAME/MODE and spaces."
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("counts_at__isnull", False)),
                fields=["counts_at"],
                name="room_counts_at",
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["room", "last_seq"], name="round_in_order"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["room", "played_on"], name="round_by_day"),
        ),
        migrations.AddField(
            model_name="roomname",
            name="author",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"
            ),
        ),
    ]
