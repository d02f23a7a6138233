from django.db import models

from games.models.player import Player


class Backlog(models.Model):
    """A player who has been merged, banned or erased, and whose older rooms have yet to hear."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    after = models.CharField(max_length=8, blank=True, help_text="The last room code that is done.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The backlog of {self.player_id}"
