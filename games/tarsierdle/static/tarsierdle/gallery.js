import { html } from "/static/vendor/lit-html.js";
import { PITCH, smallTiles } from "/static/js/games/common/tiles.js";
import { looksOf } from "./boards.js";

const EYES = {
  Rectangle: "..... .CCC. .C.C. .CCC. .....",
  "Rectangle, three colours": "PPPPP P...P P.C.P P...P PPPPP",
  Diamond: "..... ..P.. .P.P. ..P.. .....",
  "Diamond, three colours": "..P.. .P.P. P.C.P .P.P. ..P..",
  "Dot: pairs with either": "..... ..... ..C.. ..... .....",
};

const SMILES = {
  "Wide, square": "C.....C CCCCCCC",
  "Middling, square": ".C...C. .CCCCC.",
  "Small, square": "..C.C.. ..CCC..",
  "Wide, round": "P.....P .PPPPP.",
  "Middling, round": ".P...P. ..PPP..",
  "Small, round": "..P.P.. ...P...",
};

/** @param {Record<string, string>} examples */
function pictures(examples) {
  return Object.entries(examples).map(([caption, pattern]) => {
    const rows = pattern.split(" ").map((marks) => ({ looks: looksOf(marks) }));
    const width = rows[0].looks.length;
    const label = rows.map(({ looks }) => looks.map((look) => look.label).join(" ")).join("; ");
    return html`<figure>
      <svg viewBox="0 0 ${width * PITCH} ${rows.length * PITCH}" role="img" aria-label=${label}>
        ${smallTiles(rows, width, rows.length)}
      </svg>
      <figcaption>${caption}</figcaption>
    </figure>`;
  });
}

/** The shapes that draw a tarsier. */
export const GALLERY = html`<details class="tarsierdle-gallery">
  <summary>All the shapes</summary>
  <div class="stack">
    <p><b>Two eyes of one kind.</b> An eye takes all five rows. Each ring is one colour, and any colours will do.</p>
    <div class="tarsierdle-shapes">${pictures(EYES)}</div>
    <p><b>And a smile:</b> the last two rows of its board, in any two colours.</p>
    <div class="tarsierdle-shapes">${pictures(SMILES)}</div>
  </div>
</details>`;
