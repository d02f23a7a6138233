/** A box whose content is as large as will fit. Its stylesheet scales the font by `--fit`. */
import { html } from "../../vendor/lit-html.js";

const SMALLEST = 0.2;
const STEPS = 7;

class FittedText extends HTMLElement {
  #sizes = new ResizeObserver(() => this.#fit());
  #changes = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.nodeName !== "TICKING-TEXT")) this.#fit();
  });

  connectedCallback() {
    this.#sizes.observe(this);
    this.#changes.observe(this, { subtree: true, childList: true, characterData: true });
    document.fonts.ready.then(() => this.#fit());
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    this.#changes.disconnect();
  }

  #fit() {
    if (this.#fitsAt(1)) return;
    let [fits, spills] = [SMALLEST, 1];
    for (let step = 0; step < STEPS; step++) {
      const middle = (fits + spills) / 2;
      if (this.#fitsAt(middle)) fits = middle;
      else spills = middle;
    }
    this.#fitsAt(fits);
  }

  /** @param {number} scale */
  #fitsAt(scale) {
    this.style.setProperty("--fit", String(scale));
    const content = /** @type {HTMLElement} */ (this.firstElementChild);
    return content.offsetHeight <= this.clientHeight && content.scrollWidth <= this.clientWidth;
  }
}
customElements.define("fitted-text", FittedText);

/** @param {unknown} content */
export function fitted(content) {
  return html`<fitted-text><div>${content}</div></fitted-text>`;
}
