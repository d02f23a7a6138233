/** The room code on a big screen. The page never holds it until a seated player asks. */
/** @import { View } from "../wire.js" */
/** @import { Invitation } from "./show.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { api } from "../api.js";
import { icon } from "../icons.js";
import { toast } from "../page.js";
import { mascot } from "../race/status.js";

const NOT_SEATED = "Only a player in this room can show its code. Open this page where you joined.";

/** @type {Invitation | null} */
let shown = null;

/**
 * @param {View} view
 * @param {() => void} redraw
 * @param {string} [look]
 */
export function invitationButton(view, redraw, look = "small") {
  const toggle = async () => {
    shown = shown ? null : await ask(view);
    redraw();
  };
  return html`<button class="button ${look}" @click=${toggle}>
    ${icon("people")} ${shown ? "Hide" : "Show"} room code
  </button>`;
}

/** @param {View} view */
async function ask(view) {
  const { ok, body } = await api("GET", `watch/${view.room.watch}/invitation`);
  if (!ok) toast(["no_identity", "not_seated", "private"].includes(body.error) ? NOT_SEATED : body.message);
  return ok ? body : null;
}

/** @param {View} view */
export function invitation(view) {
  return shown ? html`<section class="invitation panel" aria-label="Invitation">${waysIn(view, shown)}</section>` : nothing;
}

/**
 * A third of the big screen's lobby. Its button is one element throughout, and so keeps the focus.
 * @param {View} view
 * @param {() => void} redraw
 */
export function joinPanel(view, redraw) {
  return html`<section class="join panel ${shown ? "invitation" : ""}" aria-label="Invitation">
    ${shown ? waysIn(view, shown) : html`${mascot("happy")}<h2>Join on your phone</h2>`}
    ${invitationButton(view, redraw, shown ? "small" : "primary")}
    ${shown ? nothing : html`<p class="muted">It is hidden until you press, in case this screen is being streamed.</p>`}
  </section>`;
}

/**
 * For latecomers, where there is no room for more.
 * @param {View} view
 */
export function joinLine(view) {
  if (!shown || view.room.locked) return nothing;
  return html`<p class="join-line">Join at <span translate="no">${joinPage(shown)}</span> with <strong translate="no">${shown.code}</strong></p>`;
}

/**
 * @param {View} view
 * @param {Invitation} invitation
 */
function waysIn(view, invitation) {
  return html`<h2>${view.room.locked ? "The room is locked" : "Scan to join"}</h2>
    <img src=${invitation.qr} alt="QR code of the invite link" />
    <p class="muted">or go to <b translate="no">${joinPage(invitation)}</b> and type</p>
    <strong translate="no">${invitation.code}</strong>`;
}

/** @param {Invitation} invitation */
function joinPage({ link }) {
  return `${new URL(link).host}/join`;
}
