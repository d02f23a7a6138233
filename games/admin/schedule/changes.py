from django.contrib import admin

from games.admin.browsing import Browser
from games.models import ScheduleChange


@admin.register(ScheduleChange)
class ScheduleChangeAdmin(Browser):
    summary = "Who changed the schedule, and when."
    list_display = ["at", "author", "action", "summary"]
    list_display_links = None
    search_fields = ["author", "summary"]
