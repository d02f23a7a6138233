/** Which modes this browser has played, or has taken or declined the tutorial of. */

/** @param {{game: string, mode: string}} setup */
export const hasLearned = ({ game, mode }) => localStorage.getItem(`learned:${game}:${mode}`) !== null;
