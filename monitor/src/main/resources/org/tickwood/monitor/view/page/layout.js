/** @import { Model } from "#page/model.js" */

export const HEIGHT = 40;
export const LINE = 15;
/** Where a card's text starts, and the room that it leaves in all. */
export const INDENT = 34;
export const MARGINS = 44;

/** @typedef {[number, number]} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {Box & { uid: number, lines: string[], parent: Card | undefined }} Card */

/**
 * Where each unfolded node is drawn. From each node that uses a shared key, a layout keeps a way
 * free that leads past all other cards.
 */
export class Layout {
  /** @type {Map<number, Card>} depth first */
  cards = new Map();
  /** Whether a card is a single line. */
  isCompact = false;

  /**
   * @param {Model} model
   * @param {boolean} sideways whether depth runs to the right, not down
   */
  constructor(model, sideways) {
    this.shape = model.shape;
    this.sideways = sideways;
    this.conflicts = model.drawnConflicts();
    /** The nodes that have arrows. */
    this.ends = new Set(this.conflicts.flatMap((each) => [...each.writers, ...each.readers]));
  }

  /**
   * The side of a box that faces the root.
   * @param {Box} box
   * @returns {Point}
   */
  inlet({ x, y, width, height }) {
    return this.sideways ? [x, y + height / 2] : [x + width / 2, y];
  }

  /**
   * The side that faces away from it.
   * @param {Box} box
   * @returns {Point}
   */
  outlet({ x, y, width, height }) {
    return this.sideways ? [x + width, y + height / 2] : [x + width / 2, y + height];
  }

  /**
   * A line through points, which leaves and reaches each in the direction of depth.
   * @param {Point[]} points
   */
  curve(points) {
    return d3.line().curve(this.sideways ? d3.curveBumpX : d3.curveBumpY)(points) ?? "";
  }

  /**
   * The line from a parent to its child.
   * @param {Box} parent
   * @param {Box} child
   */
  edge(parent, child) {
    return this.curve([this.outlet(parent), this.inlet(child)]);
  }

  /**
   * The start of a card's arrows. From its last point they can go straight on.
   * @param {Card} card
   */
  wayOut(card) {
    return [this.outlet(card)];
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
