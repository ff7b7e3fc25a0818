// A shared key is drawn as a box beyond the nodes that use it: writers point at it, and it points
// at readers.

/** @import { Group } from "#page/cards.js" */
/** @import { Box, Layout } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */
/** @import { Conflict } from "#page/records.js" */
import { box, text } from "#page/cards.js";
import { clipped, Font, widthOf } from "#page/dom.js";
import { around, HEIGHT, overlap } from "#page/layout.js";

const GAP = 90;

/** @typedef {Box & { conflict: Conflict & { verdict: string }, label: string, writers: Box[], readers: Box[] }} Hub */

/**
 * @param {Model} model
 * @param {Layout} layout
 */
export function placeHubs(model, layout) {
  const ends = (/** @type {number[]} */ uids) =>
    uids.flatMap((uid) => {
      const card = layout.cards.get(uid);
      // Arrows must clear the count on a folded card.
      const extra = model.folded.has(uid) && layout.sideways ? 26 : 0;
      return card ? [{ ...card, width: card.width + extra }] : [];
    });
  /** @type {Box[]} */
  const taken = [...layout.cards.values()];
  /** @type {Hub[]} */
  const hubs = [];
  for (const conflict of model.drawnConflicts()) {
    const label = clipped(`{${model.tree.outline.keys[conflict.key]}}`, Font.TITLE, 220);
    const width = 24 + Math.max(widthOf(label, Font.TITLE), widthOf(conflict.verdict, Font.DETAIL));
    const [writers, readers] = [conflict.writers, conflict.readers].map(ends);
    const place = freePlace(around([...writers, ...readers]), width, taken, hubs, layout.sideways);
    hubs.push({ ...place, conflict, label, writers, readers });
  }
  return hubs;
}

/**
 * @param {Box} users
 * @param {number} width
 * @param {Box[]} cards
 * @param {Box[]} hubs
 * @param {boolean} sideways
 */
function freePlace(users, width, cards, hubs, sideways) {
  const band = sideways ? { ...users, width: Infinity } : { ...users, height: Infinity };
  const all = around(cards.filter((card) => overlap(card, band)));
  const place = sideways
    ? { x: all.x + all.width + GAP, y: users.y + (users.height - HEIGHT) / 2 }
    : { x: users.x + (users.width - width) / 2, y: all.y + all.height + GAP };
  const hub = { ...place, width, height: HEIGHT };
  const room = () => ({ x: hub.x - 8, y: hub.y - 8, width: width + 16, height: HEIGHT + 16 });
  while (hubs.some((other) => overlap(other, room())) || cards.some((c) => overlap(c, room()))) {
    hub[sideways ? "y" : "x"] += 16;
  }
  return hub;
}

/**
 * @param {Group} group
 * @param {Hub} hub
 * @param {Model} model
 * @param {Layout} layout
 */
export function buildHub(group, hub, model, layout) {
  const { conflict, writers, readers } = hub;
  const sort = conflict.isolation ? "resolved" : "conflict";
  group.attr("class", `hub ${sort}`).on("click", () => {
    model.toggleKey(conflict.key);
    model.select(conflict.parallel);
  });
  // A node may both write and read, so the two sorts of arrow keep apart.
  const moved = (/** @type {Box} */ each, /** @type {number} */ by) =>
    layout.sideways ? { ...each, y: each.y + by } : { ...each, x: each.x + by };
  const apart = readers.length ? 7 : 0;
  for (const writer of writers) {
    const path = group.append("path").attr("class", "writes").attr("marker-end", `url(#${sort})`);
    path.attr("d", layout.curve(moved(writer, -apart), moved(hub, -apart), GAP - 16));
  }
  for (const reader of readers) {
    const path = group.append("path").attr("class", "reads").attr("marker-start", `url(#${sort})`);
    path.attr("d", layout.curve(moved(reader, apart), moved(hub, apart), GAP - 16));
  }
  box(group, "body", hub.x, hub.y, hub.width, hub.height).attr("rx", 3);
  text(group, "name", hub.x + 12, hub.y + 17, hub.label);
  text(group, "detail", hub.x + 12, hub.y + 31.5, conflict.verdict);
}
