// How each server wraps the same commands and frames.

let last = { bytes: Buffer.alloc(0), message: null };

/** A broadcast arrives once a socket, and is parsed once. */
function parse(bytes) {
  if (!bytes.equals(last.bytes)) {
    last = { bytes: Buffer.from(bytes), message: JSON.parse(bytes.toString()) };
  }
  return last.message;
}

const plain = {
  path: (room, player) => `/ws/${player ? `rooms/${room.code}` : `watch/${room.watch}`}?brief=1`,
  encode: (command) => JSON.stringify(command),
  decode: parse,
};

const [OPEN, PING, MESSAGE, EVENT] = Buffer.from("0242");

export const dialects = {
  puzzlerace: plain,
  socketio: {
    path: (room, player) =>
      `/socket.io/?EIO=4&transport=websocket&room=${room.code}&player=${player?.id ?? ""}`,
    encode: (command) => `42${JSON.stringify(["command", command])}`,
    decode(bytes, socket) {
      if (bytes[0] === MESSAGE && bytes[1] === EVENT) return parse(bytes.subarray(2))[1];
      if (bytes[0] === OPEN) socket.send("40");
      if (bytes[0] === PING) socket.send("3");
      return null;
    },
  },
};
