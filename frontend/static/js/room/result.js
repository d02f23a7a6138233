/** After a player's last guess: their own result, then the podium once the round is over. */
/** @import { Page } from "./page.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { api, csrfToken } from "../api.js";
import { icon, iconButton } from "../icons.js";
import { toast } from "../page.js";
import { duration } from "../race/clock.js";
import { endReason, podium, verdict } from "../race/podium.js";
import { reactionBar } from "../race/reactions.js";
import { ranked } from "../race/scene.js";
import { mascot } from "../race/status.js";
import { count, guesses, ordinal } from "../race/words.js";
import { share } from "../share.js";
import { boards, scoreboard } from "./field.js";

const HEADLINES = {
  solved: "You solved it!",
  drawn: "You drew a tarsier!",
  exhausted: "Out of guesses",
  resigned: "It got away",
  unfinished: "Out of time",
};

/** @type {Map<string, ReturnType<typeof api>>} */
const shareTexts = new Map();

/** @param {Page} page */
export function result(page) {
  const { view } = page;
  const alone = view.room.solo && view.standings.length < 2;
  const live = view.phase !== "over" && !view.setup.standing;
  if (live && !alone) return stillRacing(page);
  const together = view.phase === "over" && !alone;
  return html`<div class="page result ${alone ? "alone" : ""}">
    <div class="columns">
      <section class="card stack centered outcome" aria-label="Result">
        ${together ? finale(page) : ownResult(page)} ${answer(page)} ${nextSteps(page)}
      </section>
      ${alone ? boards(page) : scoreboard(page)}
    </div>
    ${alone ? nothing : boards(page)}
  </div>`;
}

/**
 * The player's own result stays small, to leave the screen to those who are still racing.
 * @param {Page} page
 */
function stillRacing(page) {
  const { view, me } = page;
  const key = view.you?.share;
  const place = ordinal(view.standings.indexOf(me.id) + 1);
  return html`<div class="page result">
    <section class="card outcome brief" aria-label="Result">
      ${mascot(me.status === "won" ? "happy" : "lost")}
      <div>
        <h1>${HEADLINES[me.ending ?? "unfinished"]}</h1>
        <p class="muted small">${guesses(me)} · ${duration(me.elapsed ?? 0)} · ${place} so far</p>
      </div>
      ${key ? iconButton("share", "Share your result", () => shareResult(key)) : nothing}
    </section>
    ${boards(page)} ${reactionBar(page.connection)}
    <div class="stack centered">${answer(page)} ${nextSteps(page)}</div>
  </div>`;
}

/** @param {Page} page */
function answer({ view, game }) {
  if (!view.answer) return nothing;
  return html`<div class="answer">
    <span class="muted small">The answer</span> ${game.answer(view.answer, view.setup)}
  </div>`;
}

/** @param {Page} page */
function finale({ view }) {
  const won = ranked(view)[0]?.status === "won";
  return html`<h1>${verdict(view)}</h1>
    ${endReason(view) ? html`<p class="muted">${endReason(view)}</p>` : nothing}
    ${won ? podium(view) : mascot("lost")}`;
}

/** @param {Page} page */
function ownResult({ view, me }) {
  const racing = ranked(view).filter(({ status }) => status === "playing").length;
  const figures = [
    [me.guesses === 1 ? "guess" : "guesses", me.guesses],
    ...(me.elapsed === null ? [] : [["time", duration(me.elapsed)]]),
    ...(view.standings.length > 1 ? [["so far", ordinal(view.standings.indexOf(me.id) + 1)]] : []),
  ];
  return html`<div class="cluster centered">
      ${mascot(me.status === "won" ? "happy" : "lost")}
      <h1>${HEADLINES[me.ending ?? "unfinished"]}</h1>
    </div>
    <dl class="figures">${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
    ${racing ? html`<p class="muted">${count(racing, "rival is", "rivals are")} still racing.</p>` : nothing}`;
}

/** @param {Page} page */
function nextSteps(page) {
  const { view, act } = page;
  const key = view.you?.share;
  const { solo } = view.room;
  // Asked for ahead of the tap, because Safari shares only straight after one.
  if (key && !shareTexts.has(key)) shareTexts.set(key, api("GET", `shares/${key}`));
  const again = view.phase === "over" && !view.room.standing;
  const rematch = () => act({ type: "rematch" });
  return html`${view.you?.unfinished ? finishAlone(page) : nothing}
    <div class="next-steps">
      ${
        key
          ? html`<button class="button ${again && !solo ? "" : "primary"}" @click=${() => shareResult(key)}>
            ${icon("share")} Share
          </button>`
          : nothing
      }
      ${
        again
          ? html`<button class="button ${solo || view.you?.unfinished ? "" : "primary"}" @click=${rematch}>${solo ? "Play another" : "Rematch"}</button>`
          : nothing
      }
    </div>
    <div class="cluster centered afterwards">
      ${key ? html`<a class="button small quiet" href="/coach/${key}">${icon("coach")} Coach</a>` : nothing}
      ${view.replay ? html`<a class="button small quiet" href="/replay/${view.replay}">${icon("replay")} Replay</a>` : nothing}
      ${solo ? html`<a class="button small quiet" href="/me">${icon("chart")} Stats</a>` : nothing}
    </div>
    ${solo ? html`<a href="/">More of today’s puzzles</a>` : nothing}`;
}

/** @param {string} key */
async function shareResult(key) {
  const early = await shareTexts.get(key);
  const { ok, body } = early?.ok ? early : await api("GET", `shares/${key}`);
  if (ok) await share(body.text);
  else toast(body.message);
}

/** @param {Page} page */
function finishAlone({ view }) {
  const { game, mode, day } = view.setup;
  const fields = Object.entries({ game, mode, day, csrfmiddlewaretoken: csrfToken() });
  return html`<form class="notice stack" method="post" action="/play">
    ${fields.map(([name, value]) => html`<input type="hidden" name=${name} value=${value} />`)}
    <p>The round is over, but your puzzle is still open.</p>
    <button class="button primary">Finish it alone</button>
  </form>`;
}
