from django.urls import include, path, re_path

from frontend.pages import challenge, coach, home, learn, live, replay, room, starting, watch

urlpatterns = [
    path("api/", include("frontend.api.urls")),
    path("", include("frontend.pages.account_urls")),
    path("", home.home, name="home"),
    path("play", starting.play, name="play"),
    path("rooms", starting.new_room, name="new-room"),
    re_path(r"^learn/?$", learn.index, name="learn"),
    re_path(r"^learn/(?P<game>[^/]+)/?$", learn.manual, name="manual"),
    re_path(r"^learn/(?P<game>[^/]+)/(?P<mode>[^/]+)/?$", learn.tutorial, name="tutorial"),
    path("coach/<share>", coach.coach, name="coach"),
    path("c/<key>", challenge.challenge, name="challenge"),
    path("join", room.join, name="join"),
    re_path(r"^r/(?P<code>[^/]+)/?$", room.room, name="room"),
    path("r/<code>/qr.svg", room.invite_qr, name="invite-qr"),
    re_path(r"^w/(?P<key>[^/]+)/?$", watch.watch, name="watch"),
    path("w/<key>/screen", watch.watch, {"layout": "screen"}, name="watch-screen"),
    path("w/<key>/overlay", watch.watch, {"layout": "overlay"}, name="watch-overlay"),
    path("live", live.live, name="live"),
    re_path(r"^replay/(?P<key>[^/]+)/?$", replay.replay, name="replay"),
]
