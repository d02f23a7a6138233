// Written by `npm run generate` from games.euclidle.browser. Do not edit.
export const DEFAULTS = {"axes":3,"size":10,"guesses":6,"blind":0};
export const NEAR = 2;
