/** The first script of someone invited: it asks for a name, and fetches the room while they type. */
import { byId, pageData, toast } from "../page.js";
import { enter } from "./join.js";

enter(pageData("start"), byId("room"));
requestAnimationFrame(() => setTimeout(fetchRoom)); // once the form has been painted

function fetchRoom() {
  document.head.append(/** @type {HTMLTemplateElement} */ (byId("behind-the-door")).content);
  import("./main.js").catch((error) => {
    toast("Part of the page did not load. Reload it to go on.");
    throw error;
  });
}
