/** @import { Diagram } from "#page/diagram.js" */
/** @import { Finder } from "#page/finder.js" */
/** @import { Model } from "#page/model.js" */
/** @import { Player } from "#page/player.js" */
/** @import { Timeline } from "#page/timeline.js" */
/** @import { Toolbar } from "#page/toolbar.js" */
import { byId } from "#page/dom.js";
import { KINDS } from "#page/finder.js";

/** @typedef {Record<string, (() => void) | undefined>} Bindings */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN = 120;

/**
 * Binds the keys that the help lists.
 * @param {Model} model
 * @param {Diagram} diagram
 * @param {Timeline} timeline
 * @param {Toolbar} toolbar
 * @param {Finder} finder
 * @param {Player} player
 */
export function bindKeys(model, diagram, timeline, toolbar, finder, player) {
  const step = (/** @type {number} */ frames) => () => model.seek(model.frame + frames);
  const toggle = () =>
    model.selected && model.setFolded(model.selected, !model.folded.has(model.selected));
  /** @type {Bindings} */
  const anywhere = {
    ",": step(-1),
    ".": step(1),
    "<": () => model.seekChange(-1),
    ">": () => model.seekChange(1),
    Home: () => model.seek(0),
    End: () => model.seek(Infinity),
    p: () => timeline.togglePlay(),
    "/": () => toolbar.startSearch(),
    n: () => toolbar.nextMatch(1),
    N: () => toolbar.nextMatch(-1),
    "+": () => diagram.camera.zoomBy(1.25),
    "=": () => diagram.camera.zoomBy(1.25),
    "-": () => diagram.camera.zoomBy(0.8),
    f: () => model.fit(),
    u: () => model.unfoldAll(),
    o: () => model.foldToOverview(),
    r: () => model.turn(),
    t: () => toolbar.switchTheme(),
    "?": () => toolbar.showHelp(),
    Escape: () => {
      toolbar.clearSearch();
      if (model.proof) player.show(0);
      else model.select(0);
    },
  };
  for (const [kind, key] of Object.entries(KINDS)) {
    anywhere[key] = () => finder.find(kind, 1);
    anywhere[key.toUpperCase()] = () => finder.find(kind, -1);
  }
  /** @type {Record<string, Bindings | undefined>} by the focused element */
  const focused = {
    diagram: { Enter: toggle, " ": toggle },
    chart: { ArrowLeft: step(-1), ArrowRight: step(1), PageUp: step(-100), PageDown: step(100) },
  };

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
    if (target.matches("input, select")) {
      if (event.key !== "Escape") return;
      byId("diagram").focus();
    } else if (target.id === "diagram" && ARROWS[event.key]) {
      const [x, y] = ARROWS[event.key] ?? [0, 0];
      if (event.shiftKey) diagram.camera.panBy(-x * PAN, -y * PAN);
      else if (diagram.layout.sideways) walk(model, diagram, x, y);
      else walk(model, diagram, y, x);
    } else {
      const action = focused[target.id]?.[event.key] ?? anywhere[event.key];
      if (!action) return;
      action();
    }
    if (event.repeat) model.glides = true;
    event.preventDefault();
  });
}

/**
 * Moves the selection to a parent, a child, or a neighbour: the next at the same depth, or in
 * compact rows the next in reading order.
 * @param {Model} model
 * @param {Diagram} diagram
 * @param {number} deeper
 * @param {number} across
 */
function walk(model, diagram, deeper, across) {
  const { tree, selected } = model;
  model.paint();
  model.glides = true;
  if (!selected) {
    model.select(Math.min(tree.size, 1));
  } else if (deeper) {
    model.select(
      (deeper > 0 ? tree.children[selected][0] : tree.node(selected).parent) || selected,
    );
  } else {
    const { cards, isCompact } = diagram.layout;
    const level = [...cards.keys()].filter(
      (uid) => isCompact || tree.depth[uid] === tree.depth[selected],
    );
    model.select(level[level.indexOf(selected) + across] ?? selected);
  }
}
