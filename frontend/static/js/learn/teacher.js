/** @import { Teacher } from "./types.js" */

/**
 * @param {string} game
 * @returns {Promise<Teacher>}
 */
export function loadTeacher(game) {
  return import(`/static/${game}/teacher.js`);
}
