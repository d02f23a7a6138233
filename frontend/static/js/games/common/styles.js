/**
 * Link stylesheets from css/games, and settle once they apply so that nothing shows unstyled.
 * @param {string[]} names
 */
export function linkStyles(...names) {
  return Promise.all(
    names.map((name) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = new URL(`../../../css/games/${name}.css`, import.meta.url).href;
      document.head.append(link);
      return new Promise((settle) => (link.onload = link.onerror = settle));
    }),
  );
}
