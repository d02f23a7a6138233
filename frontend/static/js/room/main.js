/** The room page: lets the player in, then redraws the right screen after every frame. */
/** @import { BoardModule, Card, Command, PlayerId, Snapshot, Update } from "../types.js" */
/** @import { Page, Start } from "./page.js" */
import { html, nothing, render } from "../../vendor/lit-html.js";
import { closeDialogs, redrawDialogs } from "../dialog.js";
import "../double-taps.js";
import { announce, byId, clearToasts, pageData, toast } from "../page.js";
import { setClock } from "../race/clock.js";
import { Connection } from "../race/connection.js";
import { news } from "../race/moments.js";
import { Outbox } from "../race/outbox.js";
import { floatReactions } from "../race/reactions.js";
import { applyFrame, cardOf } from "../race/scene.js";
import { loadGame } from "../race/stage.js";
import { glide } from "../race/standings.js";
import { connectionNote, turnedAway } from "../race/status.js";
import { bar } from "./bar.js";
import { enter } from "./door.js";
import { notePlayed } from "./played.js";
import { SCREENS, screenFor } from "./screens.js";

/** The board stays up this long after its last guess, so that the player sees it land. */
const LINGER_MS = { drawn: 3600, other: 2200 };
const UNSEATED = {
  ok: false,
  message: "You have given up your seat. The invite link lets you back in.",
};

/** @type {Start} */
const start = pageData("start");
const main = byId("main");
const root = byId("room");
/** @type {Map<string, BoardModule>} */
const games = new Map();

setClock(start.now);
let scene = await enter(start, root);
/** @type {PlayerId | null} */
let followed = null;
let lingering = false;
/** @type {Page} */
let page;

const connection = new Connection(`rooms/${start.code}`, { onFrame, onStatus: redraw });
const outbox = new Outbox(start.code, connection, () => scene.view);
outbox.resume();
redraw();

/** @param {Snapshot | Update} frame */
function onFrame(frame) {
  const before = scene.view;
  scene = applyFrame(scene, frame);
  const { view } = scene;
  news(before, view).forEach(toast);
  if (view.host !== before.host && view.host === view.you?.id) toast("You are the host now.");
  if (view.round !== before.round) [followed, lingering] = [null, false];
  else lingerIfJustFinished(cardOf(before, view.you?.id), cardOf(view, view.you?.id));
  if (frame.type === "update" && frame.reactions) floatReactions(frame.reactions);
  if (frame.type === "update" && frame.standings) glide(redraw);
  else redraw();
}

/**
 * @param {Card | undefined} before
 * @param {Card | undefined} after
 */
function lingerIfJustFinished(before, after) {
  if (before?.status !== "playing" || !after?.ending || after.guesses === before.guesses) return;
  const moveOn = () => {
    lingering = false;
    redraw();
  };
  lingering = true;
  setTimeout(moveOn, after.ending === "drawn" ? LINGER_MS.drawn : LINGER_MS.other);
}

/** @param {Command} command */
async function act(command) {
  const { ok, message } = await connection.send(command);
  if (message && !ok) toast(message);
  return ok;
}

/** @param {PlayerId} id */
function follow(id) {
  followed = id;
  redraw();
}

function redraw() {
  const { view } = scene;
  const me = cardOf(view, view.you?.id);
  if (connection.refusal || !me || !view.you?.seated) {
    return show("away", turnedAway(connection.refusal ?? UNSEATED), nothing);
  }
  notePlayed(start, view);
  const game = games.get(view.setup.game);
  if (!game) return fetchGame(view.setup.game);
  page = {
    ...scene,
    start,
    me,
    game,
    connection,
    outbox,
    followed,
    follow,
    act,
    redraw,
    latest: () => page,
  };
  const screen = lingering ? "play" : screenFor(view, me);
  show(
    screen,
    html`${connectionNote(connection.status)}${SCREENS[screen](page)}`,
    bar(page, screen),
  );
  redrawDialogs();
}

/** @param {string} name */
function fetchGame(name) {
  loadGame(name).then(
    (game) => {
      games.set(name, game);
      redraw();
    },
    () => toast("The board could not be loaded. Reload the page to go on."),
  );
}

/**
 * @param {string} screen
 * @param {unknown} content
 * @param {unknown} header
 */
function show(screen, content, header) {
  const previous = document.body.dataset.screen;
  const headline = () => root.querySelector("h1")?.textContent ?? "";
  const previousHeadline = headline();
  document.body.dataset.screen = screen;
  render(content, root);
  render(header, byId("bar"));
  if (!previous) return;
  if (headline() !== previousHeadline) {
    announce(headline());
    clearToasts();
    scrollTo(0, 0);
  }
  if (screen === previous) return;
  // What had the focus is gone, and a dialog left open would cover the new screen.
  closeDialogs();
  main.focus({ preventScroll: true });
}
