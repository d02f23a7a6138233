/** Buttons that leave this room for another, by the same forms as the home page's. */
import { html } from "../../vendor/lit-html.js";
import { csrfToken } from "../api.js";

/**
 * @param {string} action
 * @param {Record<string, string | number>} fields
 * @param {unknown} content
 * @param {string} [style] The form's classes.
 */
export function postForm(action, fields, content, style = "stack") {
  const all = Object.entries({ ...fields, csrfmiddlewaretoken: csrfToken() });
  return html`<form class=${style} method="post" action=${action}>
    ${all.map(([name, value]) => html`<input type="hidden" name=${name} value=${value} />`)} ${content}
  </form>`;
}
