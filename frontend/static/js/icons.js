import { html } from "../vendor/lit-html.js";

const PATHS = {
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V3.5M9 13v2M15 13v2M1.5 13v2M22.5 13v2",
  chart: "M5 20v-7M12 20V4M19 20V9",
  close: "M6 6l12 12M18 6L6 18",
  coach: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18h16l1-11-5 4-4-6-4 6-5-4z",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  ghost: "M4.5 21V10.5a7.5 7.5 0 0 1 15 0V21l-3.75-2.5L12 21l-3.75-2.5zM9.5 10v2M14.5 10v2",
  help: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM9 9.5a3 3 0 1 1 4.5 2.5q-1.5 .8-1.5 2M12 17.5v.1",
  more: "M4 12h.8M11.6 12h.8M19.2 12h.8",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  people:
    "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 21a7 6 0 0 1 14 0M17 4.5a4 4 0 0 1 0 7M19 16q3 1.5 3 5",
  play: "M7 4l13 8-13 8z",
  replay: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  save: "M12 3v12M7 10l5 5 5-5M5 17v4h14v-4",
  share: "M12 15V3M7 8l5-5 5 5M5 13v8h14v-8",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => void} press
 */
export function iconButton(name, label, press) {
  return html`<button type="button" class="button round" aria-label=${label} title=${label} @click=${press}>
    ${icon(name)}
  </button>`;
}
