// A shared key is drawn as a box beyond the nodes that use it: writers point at it, and it points
// at readers. Here "along" is the direction of depth, and "across" is the other one.

/** @import { Group } from "#page/cards.js" */
/** @import { Box, Card, Layout, Point } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */
import { box, text } from "#page/cards.js";
import { hiddenCount, pillWidth } from "#page/chips.js";
import { clipped, Font, widthOf } from "#page/dom.js";
import { HEIGHT } from "#page/layout.js";

/** Between the last cards and the boxes. Arrows turn only there. */
const GAP = 90;
/** Between two arrows at one card or box, if there is room. */
const APART = 9;

/** @typedef {{ card: Card, sort: "writes" | "reads", points: Point[] }} Arrow from card to box */
/** @typedef {Box & { conflict: Layout["conflicts"][number], label: string, arrows: Arrow[] }} Hub */

/**
 * Places the boxes in one line, in the order of their nodes, and leads the arrows to them.
 * @param {Model} model
 * @param {Layout} layout
 * @returns {Hub[]}
 */
export function placeHubs(model, layout) {
  const [along, across] = layout.sideways ? [0, 1] : [1, 0];
  const [side, breadth] = /** @type {["x" | "y", "width" | "height"]} */ (
    layout.sideways ? ["y", "height"] : ["x", "width"]
  );
  const lane = (/** @type {Arrow} */ { points }) => points[points.length - 1][across];
  const middle = (/** @type {Hub} */ hub) => d3.mean(d3.extent(hub.arrows, lane)) ?? 0;
  const hubs = d3.sort(
    layout.conflicts.map((conflict) => unplaced(model, layout, conflict)),
    middle,
  );
  if (!hubs.length) return hubs;
  const middles = spread(hubs.map(middle), (index) => hubs[index][breadth] + 10);
  hubs.forEach((hub, index) => {
    hub[side] = middles[index] - hub[breadth] / 2;
  });

  const arrows = hubs.flatMap((hub) => hub.arrows);
  for (const [card, own] of d3.group(arrows, (arrow) => arrow.card)) {
    own.forEach(({ points }, index) => {
      const shift = offset(index, own.length, Math.min(card.height - 6, 24));
      for (const point of points) point[across] += shift;
    });
  }
  const [least = 0, most = 0] = d3.extent([...arrows.map(lane), ...middles]);
  const margin = d3.max(hubs, (hub) => hub[breadth]) ?? 0;
  const passed = [...layout.cards.values()].filter(
    (card) => card[side] < most + margin && card[side] + card[breadth] > least - margin,
  );
  const clear =
    6 + (d3.max(passed, (card) => layout.outlet(card)[along] + overhang(model, layout, card)) ?? 0);

  for (const hub of hubs) {
    hub[layout.sideways ? "x" : "y"] = clear + GAP;
    d3.sort(hub.arrows, lane).forEach((arrow, index) => {
      /** @type {Point[]} */
      const [turn, end] = [[lane(arrow), lane(arrow)], layout.inlet(hub)];
      turn[along] = clear;
      end[across] += offset(index, hub.arrows.length, hub[breadth] - 10);
      if (arrow.points[arrow.points.length - 1][along] < clear) arrow.points.push(turn);
      arrow.points.push(end);
    });
  }
  return hubs;
}

/**
 * A box of the right size, and the starts of its arrows.
 * @param {Model} model
 * @param {Layout} layout
 * @param {Hub["conflict"]} conflict
 * @returns {Hub}
 */
function unplaced(model, layout, conflict) {
  const arrows = (/** @type {number[]} */ uids, /** @type {Arrow["sort"]} */ sort) =>
    uids.flatMap((uid) => {
      const card = layout.cards.get(uid);
      if (!card) return [];
      const points = layout.wayOut(card);
      points[0][layout.sideways ? 0 : 1] += overhang(model, layout, card);
      return { card, sort, points };
    });
  const label = clipped(`{${model.tree.outline.keys[conflict.key]}}`, Font.TITLE, 220);
  const width = 24 + Math.max(widthOf(label, Font.TITLE), widthOf(conflict.verdict, Font.DETAIL));
  const all = [...arrows(conflict.writers, "writes"), ...arrows(conflict.readers, "reads")];
  return { x: 0, y: 0, width, height: HEIGHT, conflict, label, arrows: all };
}

/**
 * How far the count on a folded card sticks out.
 * @param {Model} model
 * @param {Layout} layout
 * @param {Card} card
 */
function overhang(model, layout, { uid }) {
  if (!model.folded.has(uid)) return 0;
  return layout.sideways ? pillWidth(hiddenCount(model, uid)) - 4 : 8;
}

/**
 * Moves things apart until none overlap: half by pushing the later ones on, half by pushing the
 * earlier ones back.
 * @param {number[]} middles ascending
 * @param {(index: number) => number} size
 */
function spread(middles, size) {
  const distance = (/** @type {number} */ index) => (size(index) + size(index + 1)) / 2;
  const [on, back] = [[...middles], [...middles]];
  for (let i = 1; i < on.length; i++) on[i] = Math.max(on[i], on[i - 1] + distance(i - 1));
  for (let i = on.length - 2; i >= 0; i--) back[i] = Math.min(back[i], back[i + 1] - distance(i));
  return on.map((each, index) => (each + back[index]) / 2);
}

/**
 * Where one of several arrows meets a side, from its middle.
 * @param {number} index
 * @param {number} count
 * @param {number} room
 */
function offset(index, count, room) {
  return (index - (count - 1) / 2) * Math.min(APART, room / Math.max(count - 1, 1));
}

/**
 * @param {Group} group
 * @param {Hub} hub
 * @param {Model} model
 * @param {Layout} layout
 */
export function buildHub(group, hub, model, layout) {
  const { conflict } = hub;
  const style = conflict.isolation ? "resolved" : "conflict";
  group
    .attr("class", `hub ${style}`)
    .datum(hub)
    .on("click", () => model.toggleKey(conflict.key));
  for (const { card, sort, points } of hub.arrows) {
    const path = group.append("path").attr("class", sort).attr("d", layout.curve(points));
    path.attr(sort === "writes" ? "marker-end" : "marker-start", `url(#${style})`);
    path.append("title").text(`${model.tree.node(card.uid).name} ${sort} ${hub.label}`);
  }
  box(group, "body", hub.x, hub.y, hub.width, hub.height).attr("rx", 3);
  text(group, "name", hub.x + 12, hub.y + 17, hub.label);
  text(group, "detail", hub.x + 12, hub.y + 31.5, conflict.verdict);
}

/**
 * Lets the arrows of the chosen key, or else those of the selected node's keys, stand out.
 * @param {d3.Selection<SVGGElement, Hub, d3.BaseType, unknown>} groups
 * @param {Model} model
 */
export function paintHubs(groups, { key, selected }) {
  const isChosen = (/** @type {Hub} */ { conflict, arrows }) =>
    key >= 0 ? conflict.key === key : arrows.some(({ card }) => card.uid === selected);
  const hasChoice = groups.data().some(isChosen);
  groups.classed("faded", (hub) => hasChoice && !isChosen(hub));
}
