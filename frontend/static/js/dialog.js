/** Modal dialogs, drawn by lit-html. */
import { html, render } from "../vendor/lit-html.js";
import { iconButton } from "./icons.js";

/** @type {Map<HTMLDialogElement, () => void>} Each open dialog, and how to draw it. */
const open = new Map();

/**
 * @param {string} title
 * @param {(close: () => void) => unknown} content Called again by `redrawDialogs`.
 */
export function openDialog(title, content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  const draw = () =>
    render(
      html`<div class="stack">
        <div class="cluster spread"><h2>${title}</h2>${iconButton("close", "Close", close)}</div>
        ${content(close)}
      </div>`,
      dialog,
    );
  dialog.className = "dialog";
  dialog.ariaLabel = title;
  dialog.setAttribute("closedby", "any");
  dialog.addEventListener("close", () => {
    open.delete(dialog);
    dialog.remove();
  });
  open.set(dialog, draw);
  draw();
  dialog.showModal();
}

export function redrawDialogs() {
  for (const draw of open.values()) draw();
}

export function closeDialogs() {
  for (const dialog of open.keys()) dialog.close();
  open.clear();
}

/**
 * Ask before doing something that cannot be undone.
 * @param {{title: string, text: string, action: string}} question
 * @param {() => void} proceed
 */
export function confirmFirst({ title, text, action }, proceed) {
  openDialog(title, (close) => {
    const agree = () => {
      close();
      proceed();
    };
    return html`<p>${text}</p>
      <div class="cluster">
        <button class="button danger" @click=${agree}>${action}</button>
        <button class="button quiet" @click=${close}>Cancel</button>
      </div>`;
  });
}
