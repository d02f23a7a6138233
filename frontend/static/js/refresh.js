import { byId } from "./page.js";

/**
 * Asks for this page again and replaces one part of it, if that has changed. The rest stays, with
 * whatever is half typed in it, and focus stays on the element of the same id.
 * @param {string} id
 * @returns {Promise<boolean>} whether the server gave that part
 */
export async function refreshPart(id) {
  const text = await fetch(location.href, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(id);
  if (fresh && !fresh.isEqualNode(byId(id))) {
    const focused = document.activeElement?.id ?? "";
    byId(id).replaceWith(fresh);
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  return fresh !== null;
}
