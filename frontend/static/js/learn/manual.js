/** Draws a manual's pictures, from examples that the server played out by the real rules. */
import { render } from "../../vendor/lit-html.js";
import { pageData } from "../page.js";
import { loadGame } from "../race/large-board.js";
import { loadTeacher } from "./teacher.js";

const { game, examples } = pageData("manual");
const [teacher] = await Promise.all([loadTeacher(game), loadGame(game)]);

for (const frame of document.querySelectorAll("div")) {
  const { picture, example } = frame.dataset;
  if (picture && example) render(teacher.pictures[picture](examples[example]), frame);
}
