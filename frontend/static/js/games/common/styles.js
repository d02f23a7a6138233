/**
 * Link a game's stylesheets after the shared ones, and settle once they apply so that nothing
 * shows unstyled.
 * @param {string[]} paths within the static files, such as "NAME/board.css"
 */
export function linkStyles(...paths) {
  return Promise.all(
    ["css/games/tiles.css", "css/games/board.css", ...paths].map((path) => {
      if (!linked.has(path)) linked.set(path, link(path));
      return linked.get(path);
    }),
  );
}

/** @type {Map<string, Promise<unknown>>} */
const linked = new Map();

/** @param {string} path */
function link(path) {
  const element = document.createElement("link");
  element.rel = "stylesheet";
  element.href = `/static/${path}`;
  document.head.append(element);
  return new Promise((settle) => (element.onload = element.onerror = settle));
}
