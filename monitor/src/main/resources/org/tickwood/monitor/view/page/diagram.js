/** @import { Card } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */

import { Camera } from "#page/camera.js";
import { build, paint } from "#page/cards.js";
import { CompactLayout } from "#page/compact.js";
import { byId } from "#page/dom.js";
import { around, Layout, overlap } from "#page/layout.js";
import { buildHub, paintHubs, placeHubs } from "#page/links.js";
import { Status } from "#page/records.js";
import { paintRoles, rolesOf } from "#page/roles.js";
import { TidyLayout } from "#page/tidy.js";
import { STATUS_NAMES } from "#page/words.js";

/** With more nodes than this unfolded, the tree is a map from afar. */
const LARGE = 100;

/** The tree on a canvas that pans and zooms. Only what is in sight is in the document. */
export class Diagram {
  #pane = byId("diagram");
  #world = d3.select(/** @type {Element} */ (byId("world")));

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.camera = new Camera(this.#pane, () => model.changed());
    /** @type {Layout} */
    this.layout = new Layout(model, true);
    this.camera.svg.on("click", (event) => {
      this.#pane.focus();
      const isOnSomething = /** @type {Element} */ (event.target).closest(".card, .hub");
      if (this.camera.isMap) model.select(this.#nearest(d3.pointer(event)));
      else if (!isOnSomething && model.selected) model.select(0);
      else if (!isOnSomething) model.toggleKey(model.key);
    });
    new ResizeObserver(() => model.changed()).observe(this.#pane);
    model.onChange(() => this.#paint());
  }

  #paint() {
    const { model, camera } = this;
    if (model.camera === "open") this.#layOutReadably();
    else if (this.layout.shape !== model.shape) this.#layOutAgain();
    const { layout } = this;
    const selected = layout.cards.get(model.selected);
    const revealed = layout.cards.get(model.revealed);
    if (model.camera === "fit") camera.fit();
    else if (model.camera) camera.open();
    if (revealed) camera.reveal(revealed);
    model.camera = null;
    model.revealed = 0;
    this.#world.attr("transform", String(camera.matrix)).classed("map", camera.isMap);

    const sight = camera.sight(-60);
    const all = [...layout.cards.values()];
    const inSight = all.filter((card) => overlap(card, sight) || card === selected);
    const marked = this.#marked();
    // On the map an edge goes on through its node, whose bar may be short.
    const edge = (/** @type {Card} */ card) =>
      layout.edge(card.parent ?? card, card) + (camera.isMap ? `L${layout.outlet(card)}` : "");
    const linked = all.filter((card) => card.parent && overlap(around([card, card.parent]), sight));
    this.#paintByStatus("#edges", linked, edge, new Set());
    const bars = camera.isMap ? inSight : [];
    const roles = rolesOf(model);
    const stressed = new Set([...marked, ...roles.keys(), model.selected]);
    this.#paintByStatus(
      "#bars",
      bars,
      (card, status) => bar(card, status, layout.sideways),
      stressed,
    );

    /** @type {d3.Selection<SVGGElement, Card, d3.BaseType, unknown>} */
    const cards = this.#world.select("#cards").selectChildren("g");
    cards
      .data(camera.isMap ? [] : inSight, (card) => card.uid)
      .join((added) =>
        added.append("g").each(function (card) {
          build(d3.select(this), card, model, layout);
        }),
      )
      .each(function (card) {
        paint(d3.select(this), card, model, marked);
        paintRoles(d3.select(this), card, model, layout, roles.get(card.uid));
      });
    paintHubs(this.#world.selectAll(".hub"), model);
    const active = selected && !camera.isMap ? `node-${selected.uid}` : null;
    d3.select(this.#pane).attr("aria-activedescendant", active);
  }

  /** Starts with roomy cards if the whole tree can then be read, and else with compact ones. */
  #layOutReadably() {
    const compact = this.#arranged("compact");
    const roomy = compact.cards.size <= LARGE && this.#arranged("sideways");
    if (roomy) this.#adopt(roomy);
    this.model.arrangement = roomy && this.camera.fitsReadably ? "sideways" : "compact";
    if (this.model.arrangement === "compact") this.#adopt(compact);
  }

  /** @param {Model["arrangement"]} arrangement */
  #arranged(arrangement) {
    return arrangement === "compact"
      ? new CompactLayout(this.model, this.camera.readableWidth)
      : new TidyLayout(this.model, arrangement === "sideways");
  }

  /** Keeps the node that was folded or unfolded where it is on the screen. */
  #layOutAgain() {
    const before = this.layout.cards;
    this.#adopt(this.#arranged(this.model.arrangement));
    const from = before.get(this.model.lastFolded);
    const to = this.layout.cards.get(this.model.lastFolded);
    if (from && to) this.camera.shift(from.x - to.x, from.y - to.y);
  }

  /** @param {Layout} layout */
  #adopt(layout) {
    this.layout = layout;
    const hubs = placeHubs(this.model, layout);
    this.#world.selectAll("#cards > g, #hubs > g").remove();
    const layer = d3.select(/** @type {Element} */ (byId("hubs")));
    for (const hub of hubs) buildHub(layer.append("g"), hub, this.model, layout);
    const all = around([...layout.cards.values(), ...hubs]);
    // A status sticks out on a card's left, and a folded card's count on its right.
    const width = all.width + 12 + (this.model.folded.size ? 48 : 12);
    this.camera.aimAt({ ...all, x: all.x - 12, width }, layout.sideways, layout.cards.size > LARGE);
  }

  /** The cards that use the chosen key, or else those that a search finds. */
  #marked() {
    const { tree, key, matches } = this.model;
    const uids = key < 0 ? [...matches] : Object.values(tree.usersOf(key)).flat();
    return new Set(uids.map((uid) => this.model.shownAs(uid)));
  }

  /**
   * One path for each status, which is far cheaper than one for each node.
   * @param {string} layer
   * @param {Card[]} cards
   * @param {(card: Card, status: number) => string} shape
   * @param {Set<number>} marked
   */
  #paintByStatus(layer, cards, shape, marked) {
    const status = (/** @type {Card} */ card) => this.model.state.current(card.uid);
    const groups = d3.groups(cards, (card) => (marked.has(card.uid) ? Infinity : status(card)));
    this.#world
      .select(layer)
      .selectAll("path")
      .data(d3.sort(groups, ([code]) => (code === Status.RUNNING ? STATUS_NAMES.length : code)))
      .join("path")
      .attr("class", ([code]) => STATUS_NAMES[code] ?? "marked")
      .attr("d", ([, members]) => members.map((card) => shape(card, status(card))).join(""));
  }

  /** @param {[number, number]} point in the pane */
  #nearest([x, y]) {
    const { matrix } = this.camera;
    const nearest = d3.least(this.layout.cards.values(), (card) => {
      const middle = matrix.transformPoint({
        x: card.x + card.width / 2,
        y: card.y + card.height / 2,
      });
      return Math.hypot(middle.x - x, middle.y - y);
    });
    return nearest?.uid ?? 0;
  }
}

/**
 * On the map a status shows in the bar's length too: whole while running, the near half after a
 * success, the far half after anything else, and a stub when idle.
 * @param {Card} card
 * @param {number} status
 * @param {boolean} sideways
 */
function bar({ x, y, width, height }, status, sideways) {
  const share = status === Status.RUNNING ? 1 : status === Status.IDLE ? 0.2 : 0.5;
  const skipped = status > Status.SUCCESS ? 0.5 : 0;
  return sideways
    ? `M${x + skipped * width},${y}h${share * width}v${height}h${-share * width}z`
    : `M${x},${y + skipped * height}v${share * height}h${width}v${-share * height}z`;
}
