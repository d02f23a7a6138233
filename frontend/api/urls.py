from django.urls import path, re_path

from frontend.api import coach, invitation, ladder, players, results, rooms, standing, stats
from frontend.api.errors import no_such_route

urlpatterns = [
    path("players", players.create),
    path("me", players.me | players.rename),
    path("me/stats", stats.mine),
    path("me/standing/<game>/<mode>/<day>", standing.mine),
    path("ladder/<game>", ladder.progress),
    path("shares/<key>", stats.share),
    path("rooms", rooms.create),
    path("rooms/<code>", rooms.view),
    path("rooms/<code>/snapshot", rooms.snapshot),
    path("rooms/<code>/guide", rooms.guide),
    path("rooms/<code>/commands", rooms.command),
    path("rooms/<code>/results.csv", results.room_sheet),
    path("matches/<key>", results.match),
    path("matches/<key>/results.csv", results.match_sheet),
    path("watch/<key>", rooms.watched_view),
    path("watch/<key>/snapshot", rooms.watched_snapshot),
    path("watch/<key>/invitation", invitation.invitation),
    path("rounds/<key>", rooms.ended_round),
    path("replays/<key>", rooms.replay),
    path("coach/<share>", coach.review),
    re_path("", no_such_route),
]
