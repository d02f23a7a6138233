/** What only the host may do. */
/** @import { Card, Command } from "../types.js" */
/** @import { Page } from "./page.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { confirmFirst, openDialog } from "../dialog.js";
import { iconButton } from "../icons.js";
import { toast } from "../page.js";
import { count } from "../race/words.js";
import { toggle } from "./fields.js";

const END_ROUND = {
  title: "End the round?",
  text: "It ends for everyone, finished or not.",
  action: "End it",
};
const NEW_WATCH_LINK = {
  title: "Replace the watch link?",
  text: "The old link stops working, and everyone watching is disconnected.",
  action: "Replace it",
};

/** @param {Page["act"]} act */
export function endRoundButton(act) {
  const end = () => confirmFirst(END_ROUND, () => act({ type: "end" }));
  return html`<button class="button small" @click=${end}>End the round</button>`;
}

/** @param {Page} page */
export function hostTools({ view: { room, setup, phase }, act }) {
  /** @type {(name: "locked" | "listed" | "open_boards", label: string, help: string) => unknown} */
  const setting = (name, label, help) =>
    toggle(label, help, room[name], (on) => act({ type: "settings", [name]: on }));
  /** @type {(label: string, press: () => void) => unknown} */
  const tool = (label, press) =>
    html`<button class="button small" @click=${press}>${label}</button>`;
  const replaceLink = async () => {
    if (await act({ type: "new_watch_link" })) toast("The watch link is new.");
  };
  return html`<h2>Host tools</h2>
    <div>
      ${setting("locked", "Lock the room", "Nobody new can join.")}
      ${setting("listed", "List it on Live now", "Anyone on this site can find it and watch.")}
      ${
        setup.puzzle === "daily" || setup.day
          ? nothing
          : setting("open_boards", "Open the boards", "Spectators see everyone’s guesses.")
      }
    </div>
    <div class="cluster">
      ${phase === "racing" && !setup.standing ? endRoundButton(act) : nothing}
      ${room.standing ? tool("Stop playing every day", () => act({ type: "settings", standing: false })) : nothing}
      ${tool("Replace the watch link", () => confirmFirst(NEW_WATCH_LINK, replaceLink))}
      ${room.bans ? tool(`Lift ${count(room.bans, "ban")}`, () => act({ type: "lift_bans" })) : nothing}
    </div>`;
}

/**
 * The button beside a player, and the choices that it opens.
 * @param {Page} page
 * @param {Card} card
 */
export function managePlayer({ view, act }, { id, name }) {
  /** @param {() => void} close */
  const choices = (close) => {
    /** @type {(command: Command) => () => void} */
    const doing = (command) => () => {
      close();
      act({ ...command, player: id });
    };
    return html`<button class="button" @click=${doing({ type: "hand_over" })}>Make host</button>
      ${
        id === view.room.creator
          ? html`<p class="muted small">They made this room, so they can’t be removed.</p>`
          : html`<button class="button danger" @click=${doing({ type: "remove" })}>Remove</button>
            <button class="button danger" @click=${doing({ type: "remove", ban: true })}>Remove and ban</button>`
      }`;
  };
  return iconButton("more", `Manage ${name}`, () => openDialog(name, choices));
}
