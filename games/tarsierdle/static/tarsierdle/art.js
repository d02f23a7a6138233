// The tarsier, on a canvas of 108 by 100. Each side is drawn once, for the left, and mirrored.

import { svg } from "/static/vendor/lit-html.js";

/** @param {unknown} left */
const pair = (left) => svg`${left}<g transform="matrix(-1 0 0 1 108 0)">${left}</g>`;

const EAR = "M12 31C2 26-2 13 1.5 5Q3 1 8 .6C19 0 29 5 33 14z";
const INNER_EAR = "M13 26C6 22 2.5 13 5 7.5Q6 4.5 9.5 4.4C17 4.4 24 8 27 15z";
const HEAD = `M54 6l-2.5-4l-1.5 4l-4.5-3l.3 3.4C22 5 4 15 4 38q0 6 1 10l-3.5 4.5l5.5.5l-1.5 6l6-1l.5 6l5-2
  C19 88 30 100 54 100S89 88 91 62l5 2l.5-6l6 1l-1.5-6l5.5-.5l-3.5-4.5q1-4 1-10C104 15 86 5 62 6.4l-1-5z`;

export const NOSE = svg`<path class="tarsier-nose" d="M-4-1.6Q0-3.6 4-1.6Q4.4 1 0 3.2Q-4.4 1-4-1.6z" />
  <path class="tarsier-shine" d="M-1.8-1.2q1.2-.5 2.4-.3" />`;

/** Enough to be a tarsier at the size of a thumbnail. */
export const HEAD_AND_EARS = svg`
  ${pair(svg`<g class="tarsier-ear"><path class="tarsier-dark" d=${EAR} /><path class="tarsier-skin" d=${INNER_EAR} /></g>`)}
  <path class="tarsier-fur" d=${HEAD} />
  <path class="tarsier-blush" d="M21.5 65h3M83.5 65h3" />`;

const HAND = svg`<g transform="translate(-2)"><g class="tarsier-hand">
  <path class="tarsier-fingers" d="M15 87q-5 1-6 8M16 87q-2 3-2 10M17 87q2 3 2 10M18 87q4 1 5.5 7" />
  <path class="tarsier-pads" d="M9 95h0M14 97h0M19 97h0M23.5 94.5h0" />
  <ellipse class="tarsier-fur" cx="16.5" cy="86.5" rx="4.6" ry="3.6" />
</g></g>`;

export const WHOLE_TARSIER = svg`
  <path class="tarsier-dark" d="M9 94C7 78 14 66 26 58h56C94 66 101 78 99 94z" />
  <path class="tarsier-leaf" d="M4 94C-3 88-2 79 1 74C7 79 9 87 4 94zM103 94c-3-6-2-12 4-16c3 6 1 12-4 16z" />
  <path class="tarsier-branch" d="M1 95Q54 92 107 95" />
  ${HEAD_AND_EARS}
  <path class="tarsier-strands" d="M54 10v7M50.5 10.5l1 4M57.5 10.5l-1 4" />
  ${pair(svg`<path class="tarsier-strands" d="M12 53l3 2.5M23 72l1.5 3.5M26 72l.8 2.5" />${HAND}`)}`;
