from games.models.schedule import Daily


class Dashboard(Daily):
    """No table: it gives the admin's dashboard a place in the menu and a permission of its own."""

    class Meta:
        proxy = True
        default_permissions = ("view",)
        verbose_name_plural = "dashboard"
