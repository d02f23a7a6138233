"""The group whose members may schedule, and nothing else."""

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections, transaction

GROUP = "Editors"
MODELS = ("blockedword", "daily", "schedulechange")


def create_group(app_config: AppConfig, using: str, **kwargs: object) -> None:
    """Runs after `migrate`. A group that exists is left as its admins have made it."""
    groups = Group.objects.using(using)
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    if groups.filter(name=GROUP).exists():
        return
    create_permissions(app_config, verbosity=0, using=using)  # auth's own handler runs later
    permissions = Permission.objects.using(using).filter(
        content_type__app_label=app_config.label, content_type__model__in=MODELS
    )
    with transaction.atomic(using):
        groups.create(name=GROUP).permissions.set(permissions)
