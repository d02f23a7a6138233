/** The replay page: the broadcast of a finished round, drawn from a tape instead of a socket. */
/** @import { ReplayStart } from "../wire.js" */
/** @import { Show } from "../watch/show.js" */
/** @import { TimedFrame } from "./tape.js" */
import { html, render } from "../../vendor/lit-html.js";
import { api } from "../api.js";
import { icon } from "../icons.js";
import { announce, byId, pageData } from "../page.js";
import { setClock } from "../race/clock.js";
import { news } from "../race/moments.js";
import { loadGame } from "../race/stage.js";
import { share } from "../share.js";
import { broadcast, offAir } from "../watch/broadcast.js";
import { following } from "../watch/following.js";
import { showMoves } from "../watch/moves.js";
import { maskNote } from "../watch/panels.js";
import { finder } from "../watch/wall.js";
import { offerWayBack } from "../way-back.js";
import { controls, listenToKeys } from "./controls.js";
import { Deck } from "./deck.js";

/** @type {ReplayStart} */
const start = pageData("start");
const root = byId("broadcast");

offerWayBack();
render(html`<p class="page centered muted" role="status">Rewinding…</p>`, root);
const { ok, body } = await api("GET", `replays/${start.key}${location.search}`);
if (ok) await present(body.frames);
else render(offAir("This replay can’t be shown", body), root);

/** @param {TimedFrame[]} frames */
async function present(frames) {
  const deck = new Deck(frames, catchUp);
  let { view } = deck.still;
  const game = await loadGame(view.setup.game);
  const camera = following(redraw);
  // The controls move twenty times a second, and the boards only when a frame is reached.
  const dock = document.createElement("section");
  dock.className = "dock deck";
  dock.ariaLabel = "Replay controls";

  function catchUp() {
    setClock(deck.tape.timeAt(deck.position), 0);
    render(controls(deck), dock);
    const before = view;
    ({ view } = deck.still);
    if (view === before) return;
    news(before, view).slice(-1).forEach(announce);
    showMoves(before, view, redraw);
  }

  function redraw() {
    /** @type {Show} */
    const show = { view, game, watching: null, ...camera };
    const link = `${start.site}/replay/${start.key}`;
    const tools = html`${finder(show)}
      <div class="tools">
        ${maskNote(view)}
        <button class="button small" @click=${() => share(link)}>${icon("share")} Share this replay</button>
      </div>
      ${dock}`;
    render(broadcast(show, { tools }), root);
  }

  catchUp();
  redraw();
  listenToKeys(deck);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) deck.play();
}
