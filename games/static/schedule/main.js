// The schedule's pages work as plain links and forms. This keeps the calendar in view meanwhile.

import { enableDragging } from "./dragging.js";
import { dialog, submit, visit } from "./panels.js";

const HIDDEN = "Reveal";

/** @param {HTMLElement} button */
async function toggleAnswer(button) {
  if (button.classList.contains("revealed")) {
    button.textContent = HIDDEN;
    button.classList.remove("revealed");
    return;
  }
  try {
    const response = await fetch(button.dataset.reveal ?? "");
    button.textContent = (await response.json()).answer;
    button.classList.add("revealed");
  } catch {
    button.textContent = "Not loaded: try again";
  }
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target).closest("a, button");
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.reveal) toggleAnswer(target);
  if (target.dataset.confirm && !confirm(target.dataset.confirm)) event.preventDefault();
  if (!dialog || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (target instanceof HTMLAnchorElement && "panel" in target.dataset) {
    event.preventDefault();
    visit(target.href);
  } else if ("close" in target.dataset) {
    event.preventDefault();
    dialog.close();
  }
});

if (dialog) {
  dialog.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.method !== "post") return;
    event.preventDefault();
    submit(form, event.submitter);
  });
  enableDragging();
} else {
  /** @type {HTMLFormElement | null} */ (document.querySelector("[data-continue]"))?.submit();
}
