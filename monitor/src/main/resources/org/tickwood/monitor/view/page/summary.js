/** @import { Listener } from "#page/records.js" */
import { Status, Stop } from "#page/records.js";

/**
 * What one pass over a run's records learns of the whole, and of how the run stands at its end.
 * The records after the last tick are heard again when more come.
 * @implements {Listener}
 */
export class Summary {
  /** The tree's last answer, or HALTED, or ERROR. */
  status = Status.IDLE;
  /** Why the tick failed, if the status is ERROR. */
  failure = "";
  /** @type {string | null} */
  ending = null;
  isReloaded = false;
  isAsleep = false;
  /** @type {Map<number, number>} the frames after which it slept, with the time to its alarm */
  sleeps = new Map();
  /** @type {Set<number>} the actions that have not stopped yet */
  unstopped = new Set();
  hasStops = false;
  /** @type {Map<number, number>} how many ticks are missing before a frame */
  gaps = new Map();

  // Of the frame that is being read.
  tick = 0;
  nanos = 0;
  hasNews = false;
  #frame = 0;
  #missing = 0;

  /**
   * @param {string[]} keys gets the names of keys that the outline lacks
   * @param {boolean} changesOnly
   */
  constructor(keys, changesOnly) {
    this.keys = keys;
    this.changesOnly = changesOnly;
  }

  /** @param {number} frame */
  beginFrame(frame) {
    this.#frame = frame;
    this.#missing = 0;
    this.tick = 0;
    this.hasNews = false;
  }

  /** @type {NonNullable<Listener["tickStarted"]>} */
  tickStarted(tick, nanos) {
    this.tick = tick;
    this.nanos = nanos;
    this.isAsleep = false;
  }

  /** @param {number} status */
  tickEnded(status) {
    // A step has no result of its own.
    if (!this.changesOnly) this.status = status;
  }

  /** @type {NonNullable<Listener["tickFailed"]>} */
  tickFailed(_node, message) {
    this.status = Status.ERROR;
    this.failure = message;
  }

  /** @type {NonNullable<Listener["returned"]>} */
  returned(node, status) {
    if (node === 1) this.status = status;
  }

  /** @param {number} node */
  halted(node) {
    this.returned(node, Status.HALTED);
    this.hasNews = true;
  }

  /** @type {NonNullable<Listener["stopping"]>} */
  stopping(action, stage) {
    if (stage === Stop.ENDED) this.unstopped.delete(action);
    else this.unstopped.add(action);
    this.hasStops = true;
    this.hasNews = true;
  }

  /** @param {number} nanosToAlarm */
  fellAsleep(nanosToAlarm) {
    this.sleeps.set(this.#frame - 1, nanosToAlarm);
    this.isAsleep = true;
  }

  caughtUp() {
    this.isAsleep = false;
  }

  /** @type {NonNullable<Listener["keyNamed"]>} */
  keyNamed(key, name) {
    this.keys[key] = name;
  }

  wrote() {
    this.hasNews = true;
  }

  /** @param {number} ticks */
  dropped(ticks) {
    this.#missing += ticks;
    this.gaps.set(this.#frame, this.#missing);
    this.unstopped.clear();
    this.hasNews = true;
  }

  reloaded() {
    this.isReloaded = true;
  }

  /** @param {string} problem */
  ended(problem) {
    this.ending = problem;
    this.isAsleep = false;
  }
}
