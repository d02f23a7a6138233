/** @import { View } from "/static/js/wire.js" */

const QUOTES = [
  "Be the branch you wish to cling to.",
  "Every leap begins in the middle of two trees.",
  "You cannot blink the same blink twice.",
  "Dream big. Then dream slightly to the left.",
  "The moon never asks whether it is Tuesday.",
  "A vowel shared is a vowel halved.",
  "Tomorrow is only yesterday with bigger ears.",
  "Reach for the cricket, and the rest is moss.",
  "Wherever you look, there your eyes are.",
  "Success is nine parts other things.",
  "Turn your head far enough and it is forward.",
  "No leaf ever fell by staying up late.",
  "Believe in the ladder, not in the soup.",
  "Small fingers, long weekend.",
  "The early moth is somebody’s breakfast idea.",
  "Today is the first day of this afternoon.",
  "Listen to your heart. It is mostly thumping.",
  "A journey of five letters has a third one.",
  "Even the tallest bamboo is about that tall.",
  "Do not count your puddles. Let them count you.",
  "What you seek is also roughly oval.",
  "Stay hungry. Stay in a shrub.",
  "When one eye closes, that is a wink.",
  "You are the only you in this particular fern.",
];

/**
 * The same for everyone in a round, and across reloads.
 * @param {View} view
 */
export function quoteFor({ round, starts_at }) {
  return QUOTES[(round + Math.floor((starts_at ?? 0) / 1000)) % QUOTES.length];
}
