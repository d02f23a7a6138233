/** @import { Teacher } from "./types.js" */
import { styled } from "../games/common/styles.js";

/**
 * @param {string} game
 * @returns {Promise<Teacher>}
 */
export function loadTeacher(game) {
  return styled(import(`/static/${game}/teacher.js`));
}
