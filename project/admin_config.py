from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "games.admin_site.AdminSite"
