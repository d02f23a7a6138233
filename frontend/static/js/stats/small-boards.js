/** Draws a page's finished boards with their games' own modules, and works its Share buttons. */
/** @import { Card, SetupInfo } from "../wire.js" */
import { render } from "../../vendor/lit-html.js";
import { pageData } from "../page.js";
import { loadGame } from "../race/large-board.js";
import { share } from "../share.js";

/** @param {string} selector */
const all = (selector) => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

/** @type {{card: Card, setup: SetupInfo}[]} */
const boards = pageData("boards");

all("[data-small-board]").forEach(async (frame, index) => {
  const { card, setup } = boards[index];
  render((await loadGame(setup.game)).mini(card, setup), frame);
});

for (const button of all("[data-share]")) {
  button.addEventListener("click", () => share(button.dataset.share ?? ""));
}
