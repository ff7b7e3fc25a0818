/** @import { Listener } from "#page/records.js" */
/** @import { Tree } from "#page/tree.js" */
import { Lane } from "#page/lane.js";
import { Reader } from "#page/records.js";
import { State } from "#page/state.js";
import { Story } from "#page/story.js";

/** Records with an index, so that any tick can be shown at once. */
export class Replay {
  /** @type {number[]} where each frame starts */
  offsets = [];
  /** @type {number[]} each frame's tick; 0 for what came after the last tick */
  ticks = [];
  /** @type {number[]} */
  nanos = [];
  /** @type {string | null} null until the trace ends, then what was wrong with it, if anything */
  ending = null;
  droppedTicks = 0;
  size = 0;

  #bytes = new Uint8Array(0);
  /** @type {{ state: State, offset: number }[]} */
  #checkpoints;
  /** @type {Lane | undefined} */
  #lane;

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    this.keys = [...tree.outline.keys];
    this.#checkpoints = [{ state: new State(tree.size), offset: 0 }];
  }

  get length() {
    return this.offsets.length;
  }

  /** The frame of the last tick, or -1. */
  get lastTick() {
    return this.ticks.findLastIndex((tick) => tick > 0);
  }

  /** @param {Uint8Array} records whole ticks */
  append(records) {
    const reader = this.#grow(records);
    let tick = 0;
    let nanos = this.nanos.at(-1) ?? 0;
    let hasNews = false;
    const news = () => {
      hasNews = true;
    };
    /** @type {Listener} */
    const indexer = {
      tickStarted: (number, time) => {
        tick = number;
        nanos = time;
      },
      keyNamed: (key, name) => {
        this.keys[key] = name;
      },
      dropped: (count) => {
        this.droppedTicks += count;
        news();
      },
      ended: (problem) => {
        this.ending = problem;
      },
      halted: news,
      wrote: news,
    };
    while (reader.offset < this.size) {
      const offset = reader.offset;
      tick = 0;
      hasNews = false;
      reader.readTick(indexer);
      if (tick > 0 || hasNews) {
        this.offsets.push(offset);
        this.ticks.push(tick);
        this.nanos.push(nanos);
      }
    }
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
    const start = this.size;
    this.size += records.length;
    if (this.size > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(this.size, 2 * this.#bytes.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(records, start);
    return new Reader(this.#bytes, start);
  }
}
