from django.contrib.auth.models import Group, Permission, User

from games.models import Event, Player
from tests.support.accounts import PASSWORD, device, sign_in, with_account


def staff(**options):
    user = User.objects.create_user("staff", is_staff=True, **options)
    browser = device()
    browser.force_login(user)
    return user, browser


def test_an_editor_reaches_none_of_it(world):
    ada = with_account(world.player())
    code = world.room(ada)
    editor, browser = staff()
    editor.groups.add(Group.objects.get(name="Editors"))
    rows = {
        "games/event": Event.objects.get().id,
        "games/room": code,
        "games/player": ada.id,
        "auth/user": ada.user_id,
        "auth/group": editor.groups.get().id,
    }
    index = browser.get("/admin/").text
    for area, row in rows.items():
        assert f"/admin/{area}/" not in index
        for page in ("", f"{row}/change/", f"{row}/history/"):
            assert browser.get(f"/admin/{area}/{page}").status_code == 403
        for action in ("ban", "erase", "close"):
            fields = {"action": action, "_selected_action": row, "confirmed": "yes"}
            assert browser.post(f"/admin/{area}/", fields).status_code == 403
    assert browser.get("/admin/games/dashboard/").status_code == 403
    assert browser.get(f"/admin/auth/user/{ada.user_id}/password/").status_code == 403


def test_the_index_lists_the_calendar_by_its_own_name_and_in_order(db):
    editor, browser = staff()
    editor.groups.add(Group.objects.get(name="Editors"))
    (app,) = browser.get("/admin/").context["app_list"]
    names = [entry["name"] for entry in app["models"]]
    assert names == ["Blocked words", "Schedule", "Schedule changes"]


def test_permission_to_view_is_not_permission_to_act(world):
    ada = world.player()
    viewer, browser = staff()
    viewer.user_permissions.add(Permission.objects.get(codename="view_player"))
    assert 'value="ban"' not in browser.get(f"/admin/games/player/{ada.id}/change/").text
    fields = {"action": "ban", "_selected_action": ada.id, "confirmed": "yes"}
    browser.post("/admin/games/player/", fields)
    assert not Player.objects.get().banned


def test_a_players_account_cannot_be_made_staff(world, admin_client):
    user = with_account(world.player()).user
    fields = {"username": "ada", "is_active": "on", "is_staff": "on", "is_superuser": "on"}
    assert admin_client.post(f"/admin/auth/user/{user.id}/change/", fields).status_code == 302
    user.refresh_from_db()
    assert (user.is_staff, user.is_superuser) == (False, False)


def test_a_players_account_stays_out_even_if_its_row_says_staff(world):
    with_account(world.player())
    User.objects.update(is_staff=True, is_superuser=True)
    browser = device()
    sign_in(browser)
    browser.post("/admin/login/", {"username": "ada", "password": PASSWORD})
    assert browser.get("/admin/games/player/").url.startswith("/admin/login/")
