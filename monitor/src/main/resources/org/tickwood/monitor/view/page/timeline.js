/** @import { Model } from "#page/model.js" */
import { byId, el, fill, icon, iconButton } from "#page/dom.js";
import { bit, GAP } from "#page/lane.js";
import { Status } from "#page/records.js";
import { counted, STATUS_NAMES } from "#page/words.js";

/** Each status has its own row, so the chart reads without its colours. */
const ROWS = [Status.RUNNING, Status.SUCCESS, Status.FAILURE, Status.SKIPPED, Status.HALTED];
const ROW = 13;
const PLAY_MILLIS = 250;

/** The controls that step through ticks, and a chart of what one node did in each. */
export class Timeline {
  #chart = byId("chart");
  #canvas = /** @type {HTMLCanvasElement} */ (this.#chart.querySelector("canvas"));
  #tick = /** @type {HTMLInputElement} */ (byId("tick"));
  #drawn = "";
  #timer = 0;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    const { unit } = model.tree;
    byId("unit").textContent = unit;
    fill(byId("transport"), [
      iconButton("first", `First ${unit} (Home)`, () => model.seek(0)),
      iconButton("earlierChange", "Previous change (<)", () => model.seekChange(-1)),
      iconButton("previous", `Previous ${unit} (,)`, () => model.seek(model.frame - 1)),
      iconButton("play", "Play or pause (p)", () => this.togglePlay()),
      iconButton("next", `Next ${unit} (.)`, () => model.seek(model.frame + 1)),
      iconButton("laterChange", "Next change (>)", () => model.seekChange(1)),
      iconButton("last", `Last ${unit} (End)`, () => model.seek(Infinity)),
    ]);
    fill(
      byId("rows"),
      ROWS.map((status) => el("span", { class: STATUS_NAMES[status] }, STATUS_NAMES[status])),
    );
    this.#tick.addEventListener("change", () => {
      if (this.#tick.value) model.seek(model.replay.frameOf(this.#tick.valueAsNumber));
    });
    const scrub = (/** @type {{ x: number }} */ { x }) => {
      const { length } = model.replay;
      model.seek(Math.min(Math.floor((x / this.#chart.clientWidth) * length), length - 1));
      model.glides = true;
      this.#chart.focus();
    };
    /** @type {d3.DragBehavior<HTMLElement, unknown, unknown>} */
    const drag = d3.drag();
    d3.select(this.#chart).call(drag.container(this.#chart).on("start drag", scrub));
    model.onChange(() => this.#paint());
  }

  togglePlay() {
    const { model } = this;
    clearInterval(this.#timer);
    if (model.playing || (model.follows && model.isLive)) {
      model.playing = false;
      model.seek(model.frame);
      return;
    }
    model.playing = true;
    model.seek(model.frame >= model.replay.lastTick && !model.isLive ? 0 : model.frame);
    this.#timer = setInterval(() => {
      model.playing = model.frame < model.replay.length - 1;
      if (!model.playing) clearInterval(this.#timer);
      model.seek(model.frame + 1);
    }, PLAY_MILLIS);
  }

  #paint() {
    const { replay, frame, selected, tree, playing, follows, isLive } = this.model;
    byId("timeline").hidden = replay.length === 0 && !isLive;
    if (replay.length === 0) return;
    const tick = replay.ticks[frame];
    const last = replay.ticks[replay.lastTick] ?? 0;
    const time = tick ? `${(replay.nanos[frame] / 1e9).toFixed(3)} s` : "after the last";
    if (document.activeElement !== this.#tick) this.#tick.value = String(tick || last);
    byId("extent").textContent = `of ${counted(last)} · ${time}`;
    byId("watched").textContent = selected ? tree.node(selected).name : "Changes in any node";
    const wanted = playing || (follows && isLive) ? "pause" : "play";
    if (!byId("play").querySelector(`.${wanted}`)) fill(byId("play"), [icon(wanted)]);
    d3.select(this.#chart)
      .attr("aria-valuemin", replay.ticks[0])
      .attr("aria-valuemax", last)
      .attr("aria-valuenow", tick || last);
    const share = 100 / replay.length;
    Object.assign(byId("cursor").style, { left: `${frame * share}%`, width: `${share}%` });

    const width = Math.round(this.#chart.clientWidth * devicePixelRatio);
    const style = getComputedStyle(this.#chart);
    const picture = [replay.size, selected, width, style.color].join();
    if (picture !== this.#drawn) this.#draw(replay.lane(selected), width, style.color);
    this.#drawn = picture;
  }

  /**
   * A column stands for one frame, or for all that fall on one pixel.
   * @param {number[]} lane
   * @param {number} width
   * @param {string} ink
   */
  #draw(lane, width, ink) {
    const columns = new Uint8Array(Math.min(lane.length, width));
    lane.forEach((bits, frame) => {
      columns[Math.floor((frame * columns.length) / lane.length)] |= bits;
    });
    const row = ROW * devicePixelRatio;
    Object.assign(this.#canvas, { width, height: ROWS.length * row });
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const step = width / columns.length;
    /** @type {(wanted: number, colour: string, top: number, height: number, most?: number) => void} */
    const mark = (wanted, colour, top, height, most = Infinity) => {
      pen.fillStyle = colour;
      columns.forEach((bits, column) => {
        const left = Math.round(column * step);
        const span = Math.round((column + 1) * step) - left - (step > 5 ? 1 : 0);
        if (bits & wanted) pen.fillRect(left, top, Math.min(span, most), height);
      });
    };
    const colour = (/** @type {number} */ index) =>
      getComputedStyle(byId("rows").children[index]).borderColor;
    ROWS.forEach((status, index) => {
      mark(bit(status), colour(index), index * row + row * 0.15, row * 0.7);
    });
    mark(bit(Status.ERROR), colour(ROWS.indexOf(Status.FAILURE)), 0, ROWS.length * row);
    mark(GAP, ink, 0, ROWS.length * row, 3);
  }
}
