from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "project.admin_site.AdminSite"
