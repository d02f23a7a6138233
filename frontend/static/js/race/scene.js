/** A room as its frames describe it. Cards are replaced whole, so no game logic lives here. */
/** @import { PlayerId, Scene } from "../types.js" */
/** @import { Card, Snapshot, Update, View } from "../wire.js" */

/**
 * @param {Snapshot} snapshot
 * @returns {Scene}
 */
export function sceneOf({ view, online = [], watching = 0 }) {
  return { view, online, watching };
}

/**
 * @param {Scene} scene
 * @param {Snapshot | Update} frame
 * @returns {Scene}
 */
export function applyFrame(scene, frame) {
  if (frame.type === "snapshot") return sceneOf(frame);
  const cards = new Map([...scene.view.players, ...frame.players].map((card) => [card.id, card]));
  return {
    view: {
      ...scene.view,
      players: [...cards.values()],
      standings: frame.standings ?? scene.view.standings,
    },
    online: frame.online ?? scene.online,
    watching: frame.watching ?? scene.watching,
  };
}

/**
 * @param {View} view
 * @param {PlayerId | null | undefined} id
 */
export function cardOf(view, id) {
  return view.players.find((card) => card.id === id);
}

/**
 * The racers' cards, best first.
 * @param {View} view
 */
export function ranked(view) {
  return view.standings.flatMap((id) => cardOf(view, id) ?? []);
}

/**
 * 1, 2 or 3 for a solver in that place.
 * @param {Card} card
 */
export function medal({ status, place }) {
  return status === "won" && place && place <= 3 ? place : null;
}

/** @param {Card} card */
export function hasFinished(card) {
  return card.status === "won" || card.status === "lost";
}
