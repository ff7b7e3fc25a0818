/** @import { Listener, Value } from "#page/records.js" */
import { Status, Stop } from "#page/records.js";

/**
 * An entry's last write. Its frame is -1 if the trace does not hold that write.
 * @typedef {{ value: Value, writer: number, tick: number, frame: number }} Entry
 */

const Field = {
  STATUS: 0,
  FRAME: 1,
  SKIP: 2,
  EVALUATED: 3,
  SKIPPED: 4,
  HALT: 5,
  CAUSE: 6,
  BY: 7,
  STOP: 8,
  HELD_BACK: 9,
};
const FIELDS = 10;

/** The statuses that hold beyond their tick. */
const LASTING = new Set([Status.RUNNING, Status.WAITING, Status.STOPPING, Status.STUCK]);

/**
 * All that is known after some tick. Ticks are called frames where they are counted by their place
 * in the trace, which may start late and have gaps.
 * @implements {Listener}
 */
export class State {
  /** @param {number} nodes */
  constructor(nodes) {
    // One flat array, so that a checkpoint is one copy.
    this.fields = new Int32Array((nodes + 1) * FIELDS);
    /** @type {Entry[]} */
    this.entries = [];
    this.frame = -1;
  }

  copy() {
    const copy = new State(0);
    copy.fields = this.fields.slice();
    copy.entries = this.entries.slice();
    copy.frame = this.frame;
    return copy;
  }

  /** @param {number} node */
  of(node) {
    const [, frame, skip, evaluated, skipped, haltedAt, cause, by] = this.fields.subarray(
      node * FIELDS,
    );
    const halt = haltedAt ? { frame: haltedAt - 1, cause, by } : null;
    return { status: this.status(node), frame, skip, evaluated, skipped, halt };
  }

  /**
   * The status that holds now; IDLE if the node last answered in an earlier tick.
   * @param {number} node
   */
  current(node) {
    const status = this.status(node);
    const isNow = this.fields[node * FIELDS + Field.FRAME] === this.frame;
    return isNow || LASTING.has(status) ? status : Status.IDLE;
  }

  /**
   * An action that is held back answers RUNNING, and one that is stopping has been halted.
   * @param {number} node
   */
  status(node) {
    const at = node * FIELDS;
    const answer = this.fields[at + Field.STATUS];
    if (answer !== Status.RUNNING) return this.fields[at + Field.STOP] || answer;
    return this.fields[at + Field.HELD_BACK] ? Status.WAITING : answer;
  }

  /** @param {number} node */
  entered(node) {
    this.fields[node * FIELDS + Field.EVALUATED]++;
    this.fields[node * FIELDS + Field.SKIP] = 0;
    this.fields[node * FIELDS + Field.HELD_BACK] = 0;
  }

  /** @type {NonNullable<Listener["returned"]>} */
  returned(node, status) {
    this.fields[node * FIELDS + Field.STATUS] = status;
    this.fields[node * FIELDS + Field.FRAME] = this.frame;
  }

  /** @type {NonNullable<Listener["skipped"]>} */
  skipped(node, why) {
    this.fields[node * FIELDS + Field.EVALUATED]--;
    this.fields[node * FIELDS + Field.SKIPPED]++;
    this.fields[node * FIELDS + Field.SKIP] = why;
  }

  /** @param {number} node */
  evaluatedOffThread(node) {
    this.fields[node * FIELDS + Field.EVALUATED]++;
  }

  /** @type {NonNullable<Listener["halted"]>} */
  halted(node, cause, by) {
    this.returned(node, Status.HALTED);
    this.fields[node * FIELDS + Field.HALT] = this.frame + 1;
    this.fields[node * FIELDS + Field.CAUSE] = cause;
    this.fields[node * FIELDS + Field.BY] = by;
  }

  /** @type {NonNullable<Listener["stopping"]>} */
  stopping(action, stage) {
    const at = action * FIELDS;
    if (stage === Stop.ENDED) this.fields[at + Field.STOP] = 0;
    else if (stage === Stop.OVERDUE) this.fields[at + Field.STOP] = Status.STUCK;
    else this.fields[at + Field.STOP] ||= Status.STOPPING;
    if (this.fields[at + Field.STATUS] === Status.HALTED)
      this.fields[at + Field.FRAME] = this.frame;
  }

  /** @param {number} action */
  heldBack(action) {
    this.fields[action * FIELDS + Field.HELD_BACK] = 1;
  }

  /** @param {number} node */
  tickFailed(node) {
    this.returned(node, Status.ERROR);
  }

  /** @type {NonNullable<Listener["wrote"]>} */
  wrote(key, value, writer, seenBy) {
    if (!seenBy) this.entries[key] = { value, writer, tick: 0, frame: this.frame };
  }

  /** @type {NonNullable<Listener["restated"]>} */
  restated(key, value, writer, tick) {
    this.entries[key] = { value, writer, tick, frame: -1 };
  }

  dropped() {
    for (let at = 0; at < this.fields.length; at += FIELDS) {
      this.fields[at + Field.STATUS] = Status.IDLE;
      this.fields[at + Field.STOP] = 0;
    }
  }
}
