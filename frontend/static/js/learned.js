/** Which modes this browser has played, or has taken or declined the tutorial of. */

/** @typedef {{game: string, mode: string}} Mode */

/** @param {Mode} mode */
const storageKey = ({ game, mode }) => `learned:${game}:${mode}`;

/** @param {Mode} mode */
export const hasLearned = (mode) => localStorage.getItem(storageKey(mode)) !== null;

/** @param {Mode} mode */
export const markLearned = (mode) => localStorage.setItem(storageKey(mode), "yes");
