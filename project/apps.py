from django.apps import AppConfig
from django.core.checks import register
from django.db.models.signals import pre_migrate

from project import checks, database


class ProjectConfig(AppConfig):
    name = "project"

    def ready(self) -> None:
        register(checks.site_url)
        register(checks.redis_url)
        pre_migrate.connect(database.use_write_ahead_log)
