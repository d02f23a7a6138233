// Dropping a day, or one of its dailies, on another day sends what the day's Move form would.

import { visit } from "./panels.js";

/** @type {{handle: HTMLElement, day: HTMLAnchorElement} | null} */
let held = null;

/** @param {Event} event */
function dayUnder({ target }) {
  const day = target instanceof Element && target.closest(".day");
  return day instanceof HTMLAnchorElement ? day : null;
}

/** @param {Element | null} day */
function aimAt(day) {
  document.querySelector(".day.aimed")?.classList.remove("aimed");
  day?.classList.add("aimed");
}

export function enableDragging() {
  document.addEventListener("dragstart", (event) => {
    const day = dayUnder(event);
    if (!day || !(event.target instanceof HTMLElement) || !event.dataTransfer) return;
    held = { handle: event.target, day };
    held.handle.classList.add("held");
    event.dataTransfer.effectAllowed = "move";
    event.dataTransfer.setData("text/plain", day.dataset.day ?? "");
  });

  document.addEventListener("dragover", (event) => {
    const day = dayUnder(event);
    const target = held && day !== held.day ? day : null;
    aimAt(target);
    if (target) event.preventDefault();
  });

  document.addEventListener("drop", (event) => {
    const day = dayUnder(event);
    if (!held || !day) return;
    event.preventDefault();
    const body = new FormData(document.forms.namedItem("dragged") ?? undefined);
    body.set("kind", held.handle.dataset.kind ?? "");
    body.set("to", day.dataset.day ?? "");
    visit(`${held.day.href}move/`, body);
  });

  document.addEventListener("dragend", () => {
    held?.handle.classList.remove("held");
    held = null;
    aimAt(null);
  });
}
