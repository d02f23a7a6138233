from django.db import models

from games.models.player import Player


class DeviceLink(models.Model):
    """Lets one more device in as this player, once. Its secret is stored only as a hash."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"A link to {self.player_id}"
