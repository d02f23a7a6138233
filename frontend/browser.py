"""What the site's scripts share with the server. `npm run generate` writes it out for them."""

from frontend.pages.replay import ReplayStart
from frontend.pages.room import RoomStart
from frontend.pages.watch import WatchStart
from games.play.commands import Fleeting, Stored
from games.play.wire import Reply, Snapshot, Update
from games.rules.lessons import Note

FOLDER = "static/js"
SENT = (Snapshot, Update, Reply, RoomStart, WatchStart, ReplayStart, Note)
RECEIVED = {"Request": Stored | Fleeting}
