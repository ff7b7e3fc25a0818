/** @import { Model } from "#page/model.js" */
import { byId, el, fill, icon, iconButton } from "#page/dom.js";
import { bit, GAP } from "#page/lane.js";
import { Status } from "#page/records.js";
import { counted, STATUS_NAMES, seconds } from "#page/words.js";

/** Each status has its own row, so the chart reads without its colours. */
const ROWS = [Status.RUNNING, Status.SUCCESS, Status.FAILURE, Status.SKIPPED, Status.HALTED];
const STOP_ROWS = [Status.STOPPING, Status.WAITING];
const ROW = 13;
const PLAY_MILLIS = 250;
/** Each tick of a short counterexample matters, so it is played more slowly. */
const SHORT_PROOF = { ticks: 12, millis: 900 };

/** The controls that step through ticks, and a chart of what one node did in each. */
export class Timeline {
  #chart = byId("chart");
  #canvas = /** @type {HTMLCanvasElement} */ (this.#chart.querySelector("canvas"));
  #tick = /** @type {HTMLInputElement} */ (byId("tick"));
  /** @type {number[]} */
  #rows = [];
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
    this.#tick.addEventListener("change", () => {
      if (!this.#tick.value) return;
      model.seek(model.replay.frameOf(this.#tick.valueAsNumber));
      // The run need not have the tick that was typed, and painting spares a field with the focus.
      this.#tick.value = String(model.replay.ticks[model.frame] || "");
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
    let known = model.replay.length;
    const millis = model.proof && known <= SHORT_PROOF.ticks ? SHORT_PROOF.millis : PLAY_MILLIS;
    this.#timer = setInterval(() => {
      if (!model.playing) return clearInterval(this.#timer);
      // A live tree is played faster than it ticks, or the end would never come.
      const next = model.frame + 1 + 2 * Math.max(model.replay.length - known, 0);
      known = model.replay.length;
      model.playing = next < known;
      model.seek(next);
    }, millis);
  }

  /** Stops and sleep get rows only in a run that has some. */
  #paintRows() {
    const { hasStops, sleeps } = this.model.replay.summary;
    const rows = [...ROWS, ...(hasStops ? STOP_ROWS : []), ...(sleeps.size ? [Status.ASLEEP] : [])];
    if (String(rows) === String(this.#rows)) return;
    this.#rows = rows;
    fill(
      byId("rows"),
      rows.map((status) => el("span", { class: STATUS_NAMES[status] }, STATUS_NAMES[status])),
    );
    this.#chart.style.height = `${rows.length * ROW}px`;
  }

  #paint() {
    this.#paintRows();
    const { replay, frame, selected, tree, playing, follows, isLive, proof } = this.model;
    byId("timeline").hidden = replay.length === 0 && !isLive;
    if (replay.length === 0) return this.#paintNothing();
    const tick = replay.ticks[frame];
    const last = replay.ticks[replay.lastTick] ?? 0;
    const time = tick ? seconds(replay.nanos[frame]) : "after the last";
    if (document.activeElement !== this.#tick) this.#tick.value = String(tick || last);
    byId("extent").textContent = `of ${counted(last)}${proof?.run?.sketch ? "" : ` · ${time}`}`;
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
    const picture = [replay.stamp(replay.length), selected, width, style.color].join();
    if (picture !== this.#drawn) this.#draw(replay.lane(selected), width, style.color);
    this.#drawn = picture;
  }

  /** Nothing of an earlier run may stay. */
  #paintNothing() {
    this.#tick.value = "";
    byId("extent").textContent = "has not come yet";
    byId("cursor").style.width = "0";
    this.#canvas.width = 0;
    this.#drawn = "";
  }

  /**
   * A column stands for one frame, or for all that fall on one pixel.
   * @param {number[]} lane
   * @param {number} width
   * @param {string} ink
   */
  #draw(lane, width, ink) {
    const rows = this.#rows;
    const columns = new Uint16Array(Math.min(lane.length, width));
    const add = (/** @type {number} */ bits, /** @type {number} */ frame) => {
      columns[Math.floor((frame * columns.length) / lane.length)] |= bits;
    };
    lane.forEach(add);
    for (const frame of this.model.replay.summary.sleeps.keys()) add(bit(Status.ASLEEP), frame);
    const row = ROW * devicePixelRatio;
    Object.assign(this.#canvas, { width, height: rows.length * row });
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
    rows.forEach((status, index) => {
      mark(bit(status), colour(index), index * row + row * 0.15, row * 0.7);
    });
    mark(bit(Status.ERROR), colour(rows.indexOf(Status.FAILURE)), 0, rows.length * row);
    mark(GAP, ink, 0, rows.length * row, 3);
  }
}
