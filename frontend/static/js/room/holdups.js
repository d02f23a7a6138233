/** Who a live round is waiting for, and what those who wait can do about it. */
/** @import { PlayerId } from "../types.js" */
/** @import { Card, View } from "../wire.js" */
/** @import { Page } from "./page.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { LAST_CALL_MS, STALLED_AFTER_MS } from "../constants.js";
import { serverNow, timeUntil } from "../race/clock.js";
import { namesOf } from "../race/player.js";
import { hasFinished, ranked } from "../race/view.js";
import { timeLimit } from "../race/words.js";
import { endRoundButton, runsRoom } from "./host.js";

/** @type {Map<PlayerId, {guesses: number, at: number}>} When the page first saw each count. */
const moves = new Map();

/** @param {View} view */
export function noteMoves({ players }) {
  for (const { id, guesses } of players)
    if (moves.get(id)?.guesses !== guesses) moves.set(id, { guesses, at: serverNow() });
}

/** @param {Card} card */
function isStuck({ id, guesses, started_at }) {
  const since = guesses ? moves.get(id)?.at : started_at;
  return serverNow() - (since ?? Infinity) >= STALLED_AFTER_MS;
}

/** @param {Page} page */
export function holdUps(page) {
  const { view, me, online, act } = page;
  if (view.phase !== "racing" || view.setup.standing || !online.includes(me.id)) return nothing;
  if (view.last_call && view.ends_at)
    return html`<p class="notice last-call">Last call: ${timeUntil(view.ends_at)} left</p>`;

  const left = ranked(view).filter((card) => !hasFinished(card) && card.seated && !card.ghost);
  const away = left.filter(({ id }) => !online.includes(id));
  const stuck = left.filter((card) => !away.includes(card) && isStuck(card));
  const idle = away.length + stuck.length;
  const mayCall = view.you?.may_call_last;
  const inCharge = runsRoom(view) || view.setup.author === me.id;
  if (!mayCall && !(idle && (inCharge || idle === left.length))) return nothing;

  return html`<div class="notice hold-ups">
    <p>
      ${away.length ? html`${namesOf(away)} ${away.length > 1 ? "are" : "is"} away.` : nothing}
      ${stuck.length ? html`${namesOf(stuck)} ${stuck.length > 1 ? "have" : "has"} not moved for ${timeLimit(STALLED_AFTER_MS / 1000)}.` : nothing}
      ${mayCall ? `You can give the rest ${LAST_CALL_MS / 1000} seconds to finish.` : nothing}
    </p>
    ${mayCall ? html`<button class="button small" @click=${() => act({ type: "last_call" })}>Last call</button>` : nothing}
    ${idle && runsRoom(view) ? endRoundButton(act) : nothing}
  </div>`;
}
