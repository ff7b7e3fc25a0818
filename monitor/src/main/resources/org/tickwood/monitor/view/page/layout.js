/** @import { Model } from "#page/model.js" */
import { Font, widthOf, wrapped } from "#page/dom.js";
import { detail, isCondition } from "#page/words.js";

export const HEIGHT = 40;
export const LINE = 15;
/** Where a card's text starts, and the room that it leaves in all. */
export const INDENT = 34;
export const MARGINS = 44;
const BETWEEN_LEVELS = 42;
const CORRIDOR = 16;

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {Box & { uid: number, lines: string[], parent: Card | undefined }} Card */

/**
 * A node, or with uid 0 a stretch of the corridor that is kept free for its arrows to a shared key.
 * @typedef {{ uid: number, corridor: number }} Item
 */

/** Where each unfolded node is drawn. */
export class Layout {
  /** @type {Map<number, Card>} depth first */
  cards = new Map();

  /** @param {Model} model */
  constructor(model) {
    this.shape = model.shape;
    this.sideways = model.sideways;
    if (!model.tree.size) return;
    const root = unfolded(model);

    // The deeper the tree, the narrower its cards, so that it can be read when it is fitted.
    const room = this.sideways ? 1200 / (root.height + 1) - MARGINS - BETWEEN_LEVELS : 0;
    const limit = Math.min(Math.max(room, 128), 220);
    const sizes = new Map(
      root.descendants().map(({ data }) => [data.uid, measure(model, data.uid, limit)]),
    );
    const size = (/** @type {{ data: Item }} */ { data }) =>
      sizes.get(data.uid) ?? measure(model, 0, 0);
    const [along, across] = /** @type {["width" | "height", "width" | "height"]} */ (
      this.sideways ? ["width", "height"] : ["height", "width"]
    );

    /** @type {number[]} */
    const levels = [];
    root.each((node) => {
      levels[node.depth] = Math.max(levels[node.depth] ?? 0, size(node)[along]);
    });
    const starts = d3.cumsum([0, ...levels.map((level) => level + BETWEEN_LEVELS)]);
    const gap = this.sideways ? 15 : 24;
    const tidy = /** @type {d3.TreeLayout<Item>} */ (d3.tree())
      .nodeSize([1, 1])
      .separation(
        (a, b) => (a.parent === b.parent ? gap : gap + 5) + (size(a)[across] + size(b)[across]) / 2,
      );
    tidy(root).eachBefore((node) => {
      const { uid } = node.data;
      if (!uid) return;
      const side = node.x - size(node)[across] / 2;
      const place = this.sideways
        ? { x: starts[node.depth], y: side, width: levels[node.depth] }
        : { x: side, y: starts[node.depth] };
      const parent = this.cards.get(node.parent?.data.uid ?? 0);
      this.cards.set(uid, { ...size(node), ...place, uid, parent });
    });
  }

  /**
   * The side of a box that faces the root.
   * @param {Box} box
   * @returns {[number, number]}
   */
  inlet({ x, y, width, height }) {
    return this.sideways ? [x, y + height / 2] : [x + width / 2, y];
  }

  /**
   * The side that faces away from it.
   * @param {Box} box
   * @returns {[number, number]}
   */
  outlet({ x, y, width, height }) {
    return this.sideways ? [x + width, y + height / 2] : [x + width / 2, y + height];
  }

  /**
   * A line from one box's outlet to another's inlet, which is straight up to its last stretch.
   * @param {Box} from
   * @param {Box} to
   * @param {number} stretch
   */
  curve(from, to, stretch = BETWEEN_LEVELS) {
    const [x, y] = this.outlet(from);
    const end = this.inlet(to);
    /** @type {[number, number]} */
    const bend = this.sideways
      ? [Math.max(x, end[0] - stretch), y]
      : [x, Math.max(y, end[1] - stretch)];
    const line = d3.line().curve(this.sideways ? d3.curveBumpX : d3.curveBumpY);
    return line(bend[0] === x && bend[1] === y ? [bend, end] : [[x, y], bend, end]) ?? "";
  }
}

/**
 * The least box that holds others.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function around(boxes) {
  const x = d3.min(boxes, (box) => box.x) ?? 0;
  const y = d3.min(boxes, (box) => box.y) ?? 0;
  const width = (d3.max(boxes, (box) => box.x + box.width) ?? 1) - x;
  const height = (d3.max(boxes, (box) => box.y + box.height) ?? 1) - y;
  return { x, y, width, height };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** @param {Model} model */
function unfolded(model) {
  const { tree } = model;
  const below = (/** @type {number} */ uid) => (model.folded.has(uid) ? [] : tree.children[uid]);
  /** @type {Map<number, number>} */
  const corridors = new Map();
  for (const { parallel, writers, readers } of model.drawnConflicts()) {
    const deepest = tree.depth[parallel] + d3.hierarchy(parallel, below).height;
    for (const end of [...writers, ...readers]) {
      corridors.set(end, Math.max(corridors.get(end) ?? 0, deepest - tree.depth[end]));
    }
  }
  const item = (/** @type {number} */ uid) => ({ uid, corridor: corridors.get(uid) ?? 0 });
  return d3.hierarchy(item(1), ({ uid, corridor }) => {
    if (uid && below(uid).length) return below(uid).map(item);
    return corridor ? [{ uid: 0, corridor: corridor - 1 }] : [];
  });
}

/**
 * A name may take two lines. Ports get one, since the panel has them all.
 * @param {Model} model
 * @param {number} uid
 * @param {number} limit for the text's width
 */
function measure(model, uid, limit) {
  if (!uid) return { lines: [], width: CORRIDOR, height: CORRIDOR };
  const node = model.tree.node(uid);
  const second = detail(node);
  const lines = wrapped(node.name, Font.TITLE, limit);
  const text = Math.max(
    ...lines.map((line) => widthOf(line, Font.TITLE)),
    Math.min(widthOf(second, Font.DETAIL), limit),
    isCondition(node) ? Math.min(limit, 150) : 40,
  );
  const height = lines.length > 1 && second ? HEIGHT + LINE : HEIGHT;
  return { lines, width: Math.ceil(text) + MARGINS, height };
}
