/** Which racer the viewer follows. It lasts from round to round. */
/** @import { Show } from "./show.js" */

/**
 * @param {() => void} redraw
 * @returns {Pick<Show, "followed" | "follow">}
 */
export function following(redraw) {
  /** @type {Pick<Show, "followed" | "follow">} */
  const camera = {
    followed: undefined,
    follow(id) {
      const before = camera.followed;
      camera.followed = id === before ? undefined : id;
      redraw();
      // The focus takes a phone's scroll along: up to the large board, and back to the racer.
      const target = camera.followed ? ".followed" : `.wall [data-player="${before}"] button`;
      /** @type {HTMLElement | null} */ (document.querySelector(target))?.focus();
    },
  };
  addEventListener("keydown", ({ key }) => {
    const closesSomething = document.querySelector("dialog[open], .site-menu:popover-open");
    if (key === "Escape" && camera.followed && !closesSomething) camera.follow();
  });
  return camera;
}
