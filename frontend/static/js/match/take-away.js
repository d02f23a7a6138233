/** A match's results for a chat and for a spreadsheet. */
/** @import { SharedMatch } from "../wire.js" */
import { html } from "../../vendor/lit-html.js";
import { api } from "../api.js";
import { icon } from "../icons.js";
import { toast } from "../page.js";
import { copy } from "../share.js";

/** @type {Map<string, ReturnType<typeof api>>} */
const fetched = new Map();

/** @param {string} key */
function fetchResults(key) {
  const answer = api("GET", `matches/${key}`);
  fetched.set(key, answer);
  return answer;
}

/**
 * @param {string} key
 * @param {SharedMatch} [known] The results, on a page that has them.
 */
export function takeAway(key, known) {
  // Ahead of the press, since Safari refuses the clipboard to a page that waits for the network.
  if (!known && !fetched.has(key)) fetchResults(key);
  const press = async () => {
    if (known) return copy(known.text);
    const early = await fetched.get(key);
    const { ok, body } = early?.ok ? early : await fetchResults(key);
    return ok ? copy(body.text) : toast(body.message);
  };
  return html`<button class="button" @click=${press}>${icon("copy")} Copy results</button>
    <a class="button" href="/api/matches/${key}/results.csv" download>${icon("save")} Download CSV</a>`;
}
