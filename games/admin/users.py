"""Django's own user and group pages, which here also hold players' accounts."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.http import HttpRequest

from games.admin.browsing import ModelAdmin

admin.site.unregister([User, Group])


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin, ModelAdmin):  # type: ignore[type-arg]
    summary = "Add an admin or an editor. Players’ accounts are here too, and are never staff."
    list_display = ("username", "is_staff", "is_superuser", "player", "date_joined")
    list_select_related = ("player",)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if hasattr(obj, "player"):
            return [(None, {"fields": ("username", "password", "player")})]
        return super().get_fieldsets(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        return ("username", "player") if hasattr(obj, "player") else ()


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin, ModelAdmin):
    summary = "Sets of permissions. Editors may schedule puzzles and nothing else."
