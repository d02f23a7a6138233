from django.urls import include, path, re_path

from frontend.pages import home, room, starting

urlpatterns = [
    path("api/", include("frontend.api.urls")),
    path("", home.home, name="home"),
    path("play", starting.play, name="play"),
    path("rooms", starting.new_room, name="new-room"),
    path("join", room.join, name="join"),
    re_path(r"^r/(?P<code>[^/]+)/?$", room.room, name="room"),
    path("r/<code>/qr.svg", room.invite_qr, name="invite-qr"),
]
