/** @import { Box, Card, Point } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */
import { Font, widthOf, wrapped } from "#page/dom.js";
import { HEIGHT, Layout, LINE, MARGINS } from "#page/layout.js";
import { detail, isCondition } from "#page/words.js";

const BETWEEN_LEVELS = 42;
const CORRIDOR = 16;

/**
 * A node, or with uid 0 a stretch of the corridor that is kept free for its arrows to a shared key.
 * @typedef {{ uid: number, depth: number }} Item
 */

/** Roomy cards in levels, each parent in the middle of its children. */
export class TidyLayout extends Layout {
  /** @type {Map<number, Box>} by node, the start of a corridor that runs beside its children */
  #corridors = new Map();

  /**
   * @param {Model} model
   * @param {boolean} sideways
   */
  constructor(model, sideways) {
    super(model, sideways);
    if (!model.tree.size) return;
    const root = unfolded(model, this.ends);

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
      const side = node.x - size(node)[across] / 2;
      const place = this.sideways
        ? { x: starts[node.depth], y: side, width: levels[node.depth] }
        : { x: side, y: starts[node.depth] };
      const parent = this.cards.get(node.parent?.data.uid ?? 0);
      if (uid) this.cards.set(uid, { ...size(node), ...place, uid, parent });
      else if (parent && node.parent?.children?.[1])
        this.#corridors.set(parent.uid, { ...size(node), ...place });
    });
  }

  /**
   * @override
   * @param {Box} parent
   * @param {Box} child
   */
  edge(parent, child) {
    return this.curve(this.#way(parent, child));
  }

  /**
   * @override
   * @param {Card} card
   */
  wayOut(card) {
    const corridor = this.#corridors.get(card.uid);
    return corridor ? this.#way(card, corridor) : super.wayOut(card);
  }

  /**
   * From one level to the next. It bends only in the gap between them, where there is no card.
   * @param {Box} from
   * @param {Box} to
   * @returns {Point[]}
   */
  #way(from, to) {
    const [[x, y], end] = [this.outlet(from), this.inlet(to)];
    const bend = end[1] - BETWEEN_LEVELS;
    return this.sideways || bend <= y ? [[x, y], end] : [[x, y], [x, bend], end];
  }
}

/**
 * A corridor is a chain of children that goes down to the last level, so no card can get in its way.
 * @param {Model} model
 * @param {Set<number>} ends
 */
function unfolded(model, ends) {
  const deepest = ends.size ? d3.hierarchy(1, (uid) => model.shownChildren(uid)).height : 0;
  return d3.hierarchy({ uid: 1, depth: 0 }, ({ uid, depth }) => {
    const hasCorridor = (!uid || ends.has(uid)) && depth < deepest;
    const uids = [...(hasCorridor ? [0] : []), ...(uid ? model.shownChildren(uid) : [])];
    return uids.map((each) => ({ uid: each, depth: depth + 1 }));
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
