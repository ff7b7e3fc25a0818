/** @import { Box } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */
import { chipsOf, pillWidth } from "#page/chips.js";
import { clipped, Font, widthOf } from "#page/dom.js";
import { Layout, MARGINS } from "#page/layout.js";
import { detail } from "#page/words.js";

const HEIGHT = 20;
const ROW = 23;
/** From a card to children that stand beside it. */
const BESIDE = 28;
/** From a card's left edge to children that stand below it. */
const BELOW = 34;
/** From the line that joins some children to those children. */
const TWIG = 17;
const LONGEST_NAME = 300;
const LONGEST_DETAIL = 300;
/** What the arrows and the box of a shared key take, roughly. */
const FOR_KEYS = 280;
/** What sticks out of the cards: a status on the left, and a folded card's count on the right. */
const FOR_OVERHANG = 60;
/** Between the parts of a card's line. */
export const SPACE = 7;

/**
 * One-line cards, broken into rows as a formatter breaks code: children follow their parent in its
 * row if their whole subtree then fits the width, and else they are indented below it.
 */
export class CompactLayout extends Layout {
  /** @override */
  isCompact = true;

  /**
   * @param {Model} model
   * @param {number} width of the pane, in the layout's terms
   */
  constructor(model, width) {
    super(model, true);
    if (!model.tree.size) return;
    const room = width - (this.ends.size ? FOR_KEYS : FOR_OVERHANG);
    const root = d3.hierarchy(1, (uid) => model.shownChildren(uid));
    const sizes = new Map(root.descendants().map(({ data }) => [data, measure(model, data)]));
    const size = (/** @type {number} */ uid) => sizes.get(uid) ?? measure(model, uid);

    /** @type {Map<number, number>} each subtree's width, if none of its rows is broken */
    const unbroken = new Map();
    root.eachAfter(({ data: uid, children = [] }) => {
      const rest = d3.max(children, (child) => BESIDE + (unbroken.get(child.data) ?? 0));
      unbroken.set(uid, size(uid).width + (rest ?? 0));
    });

    let y = 0;
    /** @type {Map<number, number>} where each node's children start */
    const starts = new Map();
    root.eachBefore(({ data: uid, children, parent }) => {
      const x = starts.get(parent?.data ?? 0) ?? 0;
      const above = this.cards.get(parent?.data ?? 0);
      const card = { ...size(uid), x, y, height: HEIGHT, uid, parent: above };
      this.cards.set(uid, card);
      // Arrows need the rest of their card's row.
      const goesOn = children && !this.ends.has(uid) && x + (unbroken.get(uid) ?? 0) <= room;
      starts.set(uid, x + (goesOn ? card.width + BESIDE : BELOW));
      if (goesOn) return;
      card.width += roomForDetail(detail(model.tree.node(uid)), room - x - card.width);
      y += ROW;
    });
  }

  /**
   * @override
   * @param {Box} parent
   * @param {Box} child
   */
  edge(parent, child) {
    const [x, y] = this.inlet(child);
    const isBeside = child.x > parent.x + parent.width;
    const start = isBeside ? this.outlet(parent) : [x - TWIG, parent.y + HEIGHT];
    return child.y === parent.y ? `M${start}H${x}` : `M${start}H${x - TWIG}V${y - 5}q0,5 5,5H${x}`;
  }
}

/**
 * A card with its name and its chips, but without its ports.
 * @param {Model} model
 * @param {number} uid
 */
function measure(model, uid) {
  const name = clipped(model.tree.node(uid).name, Font.TITLE, LONGEST_NAME);
  const chips = d3.sum(chipsOf(model, uid), ({ label }) => pillWidth(label) + SPACE);
  return { lines: [name], width: Math.ceil(widthOf(name, Font.TITLE) + chips) + MARGINS };
}

/**
 * @param {string} text
 * @param {number} left what is left of the row
 */
function roomForDetail(text, left) {
  if (!text || left < 60) return 0;
  return Math.min(Math.ceil(widthOf(text, Font.DETAIL)) + SPACE + 1, LONGEST_DETAIL, left);
}
