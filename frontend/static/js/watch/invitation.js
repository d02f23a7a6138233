/** The room code on a big screen. The page never holds it until a seated player asks. */
/** @import { View } from "../wire.js" */
/** @import { Invitation } from "./show.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { api } from "../api.js";
import { icon } from "../icons.js";
import { toast } from "../page.js";

const NOT_SEATED = "Only a player in this room can show its code. Open this page where you joined.";

/** @type {Invitation | null} */
let shown = null;

/**
 * @param {View} view
 * @param {() => void} redraw
 */
export function invitationButton(view, redraw) {
  const toggle = async () => {
    shown = shown ? null : await ask(view);
    redraw();
  };
  return html`<button class="button small" @click=${toggle}>
    ${icon("people")} ${shown ? "Hide" : "Show"} room code
  </button>`;
}

/** @param {View} view */
async function ask(view) {
  const { ok, body } = await api("GET", `watch/${view.room.watch}/invitation`);
  if (!ok) toast(["no_identity", "not_seated"].includes(body.error) ? NOT_SEATED : body.message);
  return ok ? body : null;
}

/** @param {View} view */
export function invitation(view) {
  if (!shown) return nothing;
  return html`<section class="invitation panel" aria-label="Invitation">
    <h2>${view.room.locked ? "The room is locked" : "Scan to join"}</h2>
    <img src=${shown.qr} alt="QR code of the invite link" />
    <strong translate="no">${shown.code}</strong>
    <p class="muted" translate="no">${shown.link.replace(/^https?:\/\//, "")}</p>
  </section>`;
}
