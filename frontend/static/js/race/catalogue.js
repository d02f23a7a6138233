/** What the server has told this page about the games on offer. */
/** @import { GameInfo, SetupInfo } from "../wire.js" */
import { pageData } from "../page.js";

/** @type {GameInfo[]} */
export const catalogue = pageData("start").catalogue;

/** @param {SetupInfo} setup */
export function gameAndMode(setup) {
  const game = catalogue.find(({ name }) => name === setup.game) ?? catalogue[0];
  const mode = game.modes.find(({ name }) => name === setup.mode) ?? game.modes[0];
  return { game, mode };
}

/**
 * @param {SetupInfo} setup
 * @param {string | null} name A card's `ending`, or a moment's `kind`.
 */
export function wordingOf(setup, name) {
  return gameAndMode(setup).game.wording[name ?? "unfinished"];
}
