/** @import { Box } from "#page/layout.js" */
import { around } from "#page/layout.js";

const PADDING = 12;
/** Between the edge of the pane and a card that has been brought into sight. */
const AIR = 60;
const LEAST_SCALE = 0.00001;
/** At this scale, names are 11 pixels high. */
const READABLE_SCALE = 0.85;
/** Below this no card can be read. */
const MAP_SCALE = 0.25;

/**
 * Pans and zooms. From afar a large tree would be a sliver, so there it becomes a map: its levels
 * are spread over the whole pane, and only its breadth still zooms.
 */
export class Camera {
  /** @type {d3.ZoomBehavior<SVGSVGElement, unknown>} */
  #zoom = d3.zoom();
  #view = d3.zoomIdentity;
  #scene = { all: around([]), sideways: true, isLarge: false };

  /**
   * @param {HTMLElement} pane
   * @param {() => void} moved
   */
  constructor(pane, moved) {
    this.pane = pane;
    this.svg = d3.select(/** @type {SVGSVGElement} */ (pane.querySelector("svg")));
    this.#zoom
      .scaleExtent([LEAST_SCALE, 3])
      .constrain((view) => this.#centredIfMap(view))
      .on("zoom", ({ transform }) => {
        this.#view = transform;
        moved();
      });
    this.svg.call(this.#zoom).on("dblclick.zoom", null);
  }

  /**
   * @param {Box} all
   * @param {boolean} sideways
   * @param {boolean} isLarge
   */
  aimAt(all, sideways, isLarge) {
    this.#scene = { all, sideways, isLarge };
  }

  get isMap() {
    return this.#scene.isLarge && this.#view.k < MAP_SCALE;
  }

  /** Whether names can be read while all is in sight. */
  get fitsReadably() {
    return Math.min(...this.#scalesToFit()) >= READABLE_SCALE;
  }

  /** The widest layout whose names can be read. */
  get readableWidth() {
    return (this.pane.clientWidth - 2 * PADDING) / READABLE_SCALE;
  }

  /** From the layout to the pane. */
  get matrix() {
    const { x, y, k } = this.#view;
    const { all, sideways } = this.#scene;
    const [across, down] = this.#scalesToFit();
    if (!this.isMap) return new DOMMatrix([k, 0, 0, k, x, y]);
    return sideways
      ? new DOMMatrix([across, 0, 0, k, PADDING - all.x * across, y])
      : new DOMMatrix([k, 0, 0, down, x, PADDING - all.y * down]);
  }

  /**
   * What is on the screen, in the layout's terms.
   * @param {number} inset in pixels
   * @returns {Box}
   */
  sight(inset) {
    const { a, d, e, f } = this.matrix;
    const width = (this.pane.clientWidth - 2 * inset) / a;
    const height = (this.pane.clientHeight - 2 * inset) / d;
    return { x: (inset - e) / a, y: (inset - f) / d, width, height };
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#zoom.scaleBy(this.svg, factor);
  }

  /**
   * @param {number} x in the layout's terms
   * @param {number} y
   */
  shift(x, y) {
    this.#zoom.translateBy(this.svg, x, y);
  }

  /**
   * @param {number} x in pixels
   * @param {number} y
   */
  panBy(x, y) {
    this.shift(x / this.#view.k, y / this.#view.k);
  }

  fit() {
    this.#centre(this.#scene.all, Math.max(Math.min(...this.#scalesToFit(), 1.2), LEAST_SCALE));
  }

  /** Shows all if it can be read, and else as much as can be, from the root on. */
  open() {
    if (this.fitsReadably) return this.fit();
    const { all } = this.#scene;
    const width = Math.min(all.width, this.readableWidth);
    const height = Math.min(all.height, (this.pane.clientHeight - 2 * PADDING) / READABLE_SCALE);
    return this.#centre({ ...all, width, height }, READABLE_SCALE);
  }

  /**
   * Moves only if the box cannot be seen or read, and no further than it must.
   * @param {Box} box
   */
  reveal(box) {
    if (this.#view.k < 0.35) return this.#centre(box, 0.9);
    const sight = this.sight(0);
    const air = AIR / this.#view.k;
    return this.shift(
      nudge(box.x, box.width, sight.x, sight.width, air),
      nudge(box.y, box.height, sight.y, sight.height, air),
    );
  }

  #scalesToFit() {
    const { width, height } = this.#scene.all;
    const { clientWidth, clientHeight } = this.pane;
    return [(clientWidth - 2 * PADDING) / width, (clientHeight - 2 * PADDING) / height];
  }

  /**
   * @param {Box} box
   * @param {number} scale
   */
  #centre(box, scale) {
    this.#zoom.transform(this.svg, this.#centredOn(box, scale));
  }

  /**
   * @param {Box} box
   * @param {number} scale
   */
  #centredOn({ x, y, width, height }, scale) {
    return d3.zoomIdentity
      .translate(this.pane.clientWidth / 2, this.pane.clientHeight / 2)
      .scale(scale)
      .translate(-x - width / 2, -y - height / 2);
  }

  /**
   * So that the tree is in the middle when a map turns into cards again.
   * @param {d3.ZoomTransform} view
   */
  #centredIfMap(view) {
    const { all, sideways, isLarge } = this.#scene;
    if (!isLarge || Math.min(view.k, this.#view.k) >= MAP_SCALE) return view;
    const centred = this.#centredOn(all, view.k);
    return d3.zoomIdentity
      .translate(sideways ? centred.x : view.x, sideways ? view.y : centred.y)
      .scale(view.k);
  }
}

/**
 * How far a stretch must move to lie within another. Its start matters most.
 * @param {number} start
 * @param {number} length
 * @param {number} from where the other starts
 * @param {number} room the other's length
 * @param {number} air
 */
function nudge(start, length, from, room, air) {
  if (start < from) return from - start + air;
  const beyond = start + length - from - room;
  return beyond > 0 ? -Math.min(beyond + air, start - from) : 0;
}
