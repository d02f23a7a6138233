from django.db import models


class Privacy(models.Model):
    """Its one row says that the site was last served with a passphrase. Backups carry it."""

    id = models.SmallIntegerField(primary_key=True, default=1)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "private"
