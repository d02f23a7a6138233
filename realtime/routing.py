from realtime.consumers import RoomConsumer

# It reads the path itself, so that a wrong one is told "no such room" where a router would raise.
application = RoomConsumer.as_asgi()
