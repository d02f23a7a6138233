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
import { count, describeSetup, guesses, ordinal } from "../race/words.js";
import { share } from "../share.js";
import { boards, scoreboard } from "./field.js";
import { nameOffer, streak } from "./habit.js";
import { endRoundButton } from "./host.js";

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
  const place = me.status === "won" ? ` · ${ordinal(view.standings.indexOf(me.id) + 1)} so far` : "";
  const keptWaiting = me.ending === "resigned" && !view.revealed;
  return html`<div class="page result">
    <section class="card outcome brief" aria-label="Result">
      ${mascot(me.status === "won" ? "happy" : "lost")}
      <div>
        <h1>${HEADLINES[me.ending ?? "unfinished"]}</h1>
        <p class="muted small">${guesses(me)} · ${duration(me.elapsed ?? 0)}${place}</p>
      </div>
      ${key ? iconButton("share", "Share your result", () => shareResult(key)) : nothing}
    </section>
    ${waitingForAbsentees(page)}
    ${keptWaiting ? html`<p class="muted small">You gave up, so the answer and the others’ guesses wait until the round ends.</p>` : nothing}
    ${boards(page)} ${reactionBar(page.connection)}
    <div class="stack centered">${answer(page)} ${nextSteps(page)}</div>
  </div>`;
}

/**
 * A round waits for every racer, so one who has closed the page would hold it up unexplained.
 * @param {Page} page
 */
function waitingForAbsentees({ view, me, online, act }) {
  const left = ranked(view).filter((card) => card.status === "playing" && card.seated && !card.ghost);
  if (!online.includes(me.id) || !left.length || left.some(({ id }) => online.includes(id)))
    return nothing;
  const who = left.length > 1 ? `${left.length} racers are` : html`<bdi>${left[0].name}</bdi> is`;
  return html`<div class="notice cluster spread">
    <p>${who} away, and yet to finish.</p>
    ${view.host === me.id ? endRoundButton(act) : html`<p class="small">The host can end the round.</p>`}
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
function ownResult(page) {
  const { view, me, start } = page;
  const { game, mode } = describeSetup(view.setup, start.catalogue);
  const days = streak(page);
  const racing = ranked(view).filter(({ status }) => status === "playing").length;
  const figures = [
    [me.guesses === 1 ? "guess" : "guesses", me.guesses],
    ...(me.elapsed === null ? [] : [["time", duration(me.elapsed)]]),
    ...(view.standings.length > 1 ? [["so far", ordinal(view.standings.indexOf(me.id) + 1)]] : []),
    ...(days ? [["day streak", days]] : []),
  ];
  return html`<div class="cluster centered">
      ${mascot(me.status === "won" ? "happy" : "lost")}
      <div>
        <h1>${HEADLINES[me.ending ?? "unfinished"]}</h1>
        <p class="muted small">${game.title} ${mode.title}</p>
      </div>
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
    ${key ? nameOffer(page) : nothing}
    <div class="cluster centered afterwards">
      ${key ? html`<a class="button small quiet" href="/coach/${key}">${icon("coach")} Coach</a>` : nothing}
      ${view.replay ? html`<a class="button small quiet" href="/replay/${view.replay}">${icon("replay")} Replay</a>` : nothing}
      ${solo ? html`<a class="button small quiet" href="/me">${icon("chart")} Stats</a>` : nothing}
    </div>
    ${view.room.standing ? html`<p class="muted small">Tomorrow’s puzzle will be here, on the same link.</p>` : nothing}
    ${solo || view.room.standing ? onward(page) : nothing}`;
}

/** @param {Page} page */
function onward({ view: { room, setup } }) {
  const ranks = `/leaderboards?game=${setup.game}&mode=${setup.mode}&day=${setup.day}`;
  return html`<div class="cluster centered onward">
    <a href="/">Today’s puzzles</a>
    ${room.solo && setup.puzzle === "daily" ? html`<a href=${ranks}>Leaderboard</a>` : nothing}
  </div>`;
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
