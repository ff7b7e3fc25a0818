/** @import { Listener } from "#page/records.js" */
/** @import { Tree } from "#page/tree.js" */
import { Lane } from "#page/lane.js";
import { Reader } from "#page/records.js";
import { State } from "#page/state.js";
import { Story } from "#page/story.js";
import { Summary } from "#page/summary.js";

let replays = 0;

/** Records with an index, so that any tick can be shown at once. */
export class Replay {
  /** @type {number[]} where each frame starts */
  offsets = [];
  /** @type {number[]} each frame's tick; 0 for what came after the last tick */
  ticks = [];
  /** @type {number[]} */
  nanos = [];
  size = 0;
  /** How often the last frame has been replaced, which outdates what was gathered from it. */
  rewrites = 0;

  #serial = ++replays;
  #afterLastTick = 0;
  #bytes = new Uint8Array(0);
  /** @type {{ state: State, offset: number }[]} */
  #checkpoints;
  /** @type {Lane | undefined} */
  #lane;

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    this.keys = [...tree.outline.keys];
    this.summary = new Summary(this.keys, tree.outline.changesOnly);
    this.#checkpoints = [{ state: new State(tree.size), offset: 0 }];
  }

  get length() {
    return this.offsets.length;
  }

  /** Null until the trace ends, and then what was wrong with it, if anything. */
  get ending() {
    return this.summary.ending;
  }

  /** The frame of the last tick, or -1. */
  get lastTick() {
    return this.ticks.findLastIndex((tick) => tick > 0);
  }

  /**
   * Differs whenever what can be said of a frame may differ, within one replay or between two.
   * @param {number} frame
   */
  stamp(frame) {
    return `${this.#serial} ${frame} ${frame >= this.length - 2 ? this.size : ""}`;
  }

  /** @param {Uint8Array} records as the server cuts them */
  append(records) {
    if (!records.length) return;
    this.#grow(records);
    this.#reopenEnd();
    const reader = new Reader(this.#bytes, this.#afterLastTick);
    const { summary } = this;
    while (reader.offset < this.size) {
      const offset = reader.offset;
      summary.beginFrame(this.length);
      reader.readTick(summary);
      if (summary.tick > 0) this.#afterLastTick = reader.offset;
      if (summary.tick > 0 || summary.hasNews) {
        this.offsets.push(offset);
        this.ticks.push(summary.tick);
        this.nanos.push(summary.nanos);
      }
    }
  }

  /** What came after the last tick belongs to the next, if there is one after all. */
  #reopenEnd() {
    if (this.ticks.at(-1) !== 0) return;
    for (const column of [this.offsets, this.ticks, this.nanos]) column.pop();
    this.#lane = undefined;
    this.rewrites++;
  }

  /**
   * The story of a frame, with the state after it.
   * @param {number} frame -1 for the tree before it ran
   */
  at(frame) {
    if (frame < 0) return new Story(this.tree, new State(this.tree.size));
    const start =
      this.#checkpoints.findLast((each) => each.state.frame < frame) ?? this.#checkpoints[0];
    const state = start.state.copy();
    const reader = new Reader(this.#bytes, start.offset);
    // So far apart that checkpoints take less memory than the records do.
    const spacing = Math.max(1 << 16, 2 * state.fields.byteLength + 16 * this.keys.length);
    for (state.frame++; state.frame < frame; state.frame++) {
      reader.readTick(state);
      if (reader.offset > this.#checkpoints[this.#checkpoints.length - 1].offset + spacing) {
        this.#checkpoints.push({ state: state.copy(), offset: reader.offset });
      }
    }
    const story = new Story(this.tree, state);
    reader.readTick(story);
    return story;
  }

  /**
   * For each frame, the bits of what a node did.
   * @param {number} watched 0 for the changes of every node
   */
  lane(watched) {
    if (this.#lane?.watched !== watched) this.#lane = new Lane(watched, this.tree.size);
    this.scan(this.#lane, this.#lane.frames.length);
    return this.#lane.frames;
  }

  /**
   * Tells a listener all that happened from one frame on.
   * @param {Listener & { endFrame(): void }} listener
   * @param {number} first
   */
  scan(listener, first) {
    const reader = new Reader(this.#bytes, this.offsets[first]);
    for (let frame = first; frame < this.length; frame++) {
      reader.readTick(listener);
      listener.endFrame();
    }
  }

  /**
   * The frame of a tick, or of the first one after it.
   * @param {number} tick
   */
  frameOf(tick) {
    return d3.bisectLeft(this.ticks, tick, 0, Math.max(this.lastTick, 0));
  }

  /** @param {Uint8Array} records */
  #grow(records) {
    const size = this.size + records.length;
    let room = new Uint8Array(this.#bytes.buffer);
    if (size > room.length) {
      room = new Uint8Array(Math.max(size, 2 * room.length));
      room.set(this.#bytes);
    }
    room.set(records, this.size);
    this.#bytes = room.subarray(0, size);
    this.size = size;
  }
}
