/** Draws a page's finished boards with their games' own modules, and works its Share buttons. */
/** @import { Card, SetupInfo } from "../wire.js" */
import { render } from "../../vendor/lit-html.js";
import { pageData } from "../page.js";
import { loadGame } from "../race/large-board.js";
import { fetchFile, share } from "../share.js";

/** @param {string} selector */
const all = (selector) => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

/** @type {{card: Card, setup: SetupInfo}[]} */
const boards = pageData("boards");

all("[data-small-board]").forEach(async (frame, index) => {
  const { card, setup } = boards[index];
  render((await loadGame(setup.game)).mini(card, setup), frame);
});

all("[data-share]").forEach(async (button) => {
  const { share: text = "", path, filename } = button.dataset;
  /** @type {File | undefined} */
  let file;
  button.addEventListener("click", () => share(text, file));
  if (path && filename) file = await fetchFile({ path, filename });
});
