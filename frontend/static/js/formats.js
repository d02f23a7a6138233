/** Numbers and days as text. The server writes them too: tests/cases/formats.json holds both alike. */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/**
 * `1:05`, or `2:01:05` from an hour on.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const total = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}`;
}

/** @param {number} place */
export function ordinal(place) {
  return `${place.toLocaleString("en")}${SUFFIXES[ORDINALS.select(place)]}`;
}

/** @param {string} day Such as `2027-03-14`. */
export function shortDate(day) {
  const [, date, month, year] = new Date(day).toUTCString().split(" ");
  return `${Number(date)} ${month} ${year}`;
}
