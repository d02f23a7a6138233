from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_groups"),
    ]

    operations = [
        migrations.CreateModel(
            name="Privacy",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
