/** The room's part of the header: the clock, and what can be done at any time. */
/** @import { Page } from "./page.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { confirmFirst, openDialog } from "../dialog.js";
import { icon, iconButton } from "../icons.js";
import { duration, timeSince, timeUntil } from "../race/clock.js";
import { describeSetup, ordinal } from "../race/words.js";
import { hostTools } from "./host.js";
import { invitation, watchLink } from "./invite.js";
import { roster } from "./roster.js";

const RESIGN = {
  title: "Give up?",
  text: "It counts as a loss, and there is no second try.",
  action: "Yes, give up",
};
const LEAVE = {
  title: "Leave the room?",
  text: "The invite link lets you back in.",
  action: "Leave",
};

/**
 * @param {Page} page
 * @param {string} screen
 */
export function bar(page, screen) {
  const { view, me, act, start } = page;
  const resign = () => confirmFirst(RESIGN, () => act({ type: "resign", round: view.round }));
  const { game, mode } = describeSetup(view.setup, start.catalogue);
  return html`${screen === "play" ? clock(page, `${game.title} ${mode.title}`) : nothing}
    <a class="button round" href="/learn/${game.name}" target="_blank" aria-label="How to play" title="How to play">
      ${icon("help")}
    </a>
    ${screen === "play" && me.status === "playing" ? iconButton("flag", "Give up", resign) : nothing}
    ${view.room.solo ? nothing : iconButton("people", "Room", () => openDialog("Room", () => roomSheet(page.latest())))}`;
}

/**
 * @param {Page} page
 * @param {string} title
 */
function clock({ view, me }, title) {
  const place = view.standings.length > 1 && ordinal(view.standings.indexOf(me.id) + 1);
  const running = view.ends_at
    ? html`${timeUntil(view.ends_at)} <small>left</small>`
    : timeSince(me.started_at ?? 0);
  return html`<p class="race-clock">
    <small>${place ? `${place} of ${view.standings.length}` : title}</small>
    <strong>${me.elapsed === null ? running : duration(me.elapsed)}</strong>
  </p>`;
}

/** @param {Page} page */
function roomSheet(page) {
  const { view, me, act, start } = page;
  const leave = async () => {
    await act({ type: "leave" });
    location.assign("/");
  };
  return html`${invitation(page)} ${watchLink(page)}
    ${view.host === me.id ? hostTools(page) : nothing} ${roster(page)}
    <div class="cluster spread">
      <a class="button small" href="/r/${start.code}/leaderboard">Room leaderboard</a>
      <button class="button small danger" @click=${() => confirmFirst(LEAVE, leave)}>Leave the room</button>
    </div>`;
}
