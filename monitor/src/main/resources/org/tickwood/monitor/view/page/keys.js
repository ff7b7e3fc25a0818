/** @import { Diagram } from "#page/diagram.js" */
/** @import { Model } from "#page/model.js" */
/** @import { Timeline } from "#page/timeline.js" */
/** @import { Toolbar } from "#page/toolbar.js" */
import { byId } from "#page/dom.js";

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
 */
export function bindKeys(model, diagram, timeline, toolbar) {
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
      model.key = -1;
      model.select(0);
    },
  };
  /** @type {Record<string, Bindings | undefined>} by the focused element */
  const focused = {
    diagram: { Enter: toggle, " ": toggle },
    chart: { ArrowLeft: step(-1), ArrowRight: step(1), PageUp: step(-100), PageDown: step(100) },
  };

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
    if (target instanceof HTMLInputElement) {
      if (event.key !== "Escape") return;
      byId("diagram").focus();
    } else if (target.id === "diagram" && ARROWS[event.key]) {
      const [x, y] = ARROWS[event.key] ?? [0, 0];
      if (event.shiftKey) diagram.camera.panBy(-x * PAN, -y * PAN);
      else walk(model, diagram, model.sideways ? x : y, model.sideways ? y : x);
    } else {
      const action = focused[target.id]?.[event.key] ?? anywhere[event.key];
      if (!action) return;
      action();
    }
    event.preventDefault();
  });
}

/**
 * Moves the selection to a parent, a child, or a neighbour at the same depth.
 * @param {Model} model
 * @param {Diagram} diagram
 * @param {number} deeper
 * @param {number} across
 */
function walk(model, diagram, deeper, across) {
  const { tree, selected } = model;
  if (!selected) {
    model.select(Math.min(tree.size, 1));
  } else if (deeper) {
    model.select(
      (deeper > 0 ? tree.children[selected][0] : tree.node(selected).parent) || selected,
    );
  } else {
    model.paint();
    const level = [...diagram.layout.cards.keys()].filter(
      (uid) => tree.depth[uid] === tree.depth[selected],
    );
    model.select(level[level.indexOf(selected) + across] ?? selected);
  }
}
