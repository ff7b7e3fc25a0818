// Reads the trace format of docs/reference/trace-format.md.
// Java has checked the bytes, and cut them where a tick ends or their writer has caught up.

/**
 * @typedef {object} TreeNode
 * @property {number} parent
 * @property {string} id
 * @property {string} name
 * @property {string} category
 * @property {string} kind
 * @property {string[]} habits
 * @property {string} place
 * @property {Record<string, string>} attributes
 * @property {number[]} reads
 * @property {number[]} writes
 * @property {Port[]} ports
 * @property {string[]} claims
 *
 * @typedef {[name: string, direction: string, key: number]} Port
 *
 * @typedef {object} Finding
 * @property {string} rule
 * @property {string} severity
 * @property {string} message
 * @property {string} suggestion
 * @property {string} place
 * @property {number[]} nodes
 * @property {FoundRun | null} run
 *
 * @typedef {object} Assertion
 * @property {string} text
 * @property {string} place
 * @property {string} verdict
 * @property {string} summary
 * @property {number[]} nodes
 * @property {FoundRun | null} run
 *
 * @typedef {Assertion | Finding} Proof
 * @typedef {{ records: string, repeatsFrom: number, sketch: boolean, culprit: number }} FoundRun
 *
 * @typedef {object} Conflict
 * @property {number} parallel
 * @property {number} key
 * @property {string} isolation
 * @property {string} merge
 * @property {number[]} writers
 * @property {number[]} readers
 *
 * @typedef {object} Watch
 * @property {number} condition
 * @property {number[]} work
 * @property {number[]} reactions
 * @property {boolean} proved
 *
 * @typedef {object} Outline
 * @property {string} title
 * @property {string} origin
 * @property {boolean} changesOnly
 * @property {TreeNode[]} nodes
 * @property {string[]} keys
 * @property {Finding[]} findings
 * @property {Conflict[]} conflicts
 * @property {Watch[]} watches
 * @property {Assertion[]} assertions
 * @property {{ id: string, outline: Outline | null }[]} otherTrees
 *
 * @typedef {boolean | bigint | number | string | null} Value
 *
 * @typedef {object} Listener
 * @property {(tick: number, nanos: number) => void} [tickStarted]
 * @property {(status: number) => void} [tickEnded]
 * @property {(node: number, message: string) => void} [tickFailed]
 * @property {(node: number) => void} [entered]
 * @property {(node: number, status: number) => void} [returned]
 * @property {(node: number, why: number) => void} [skipped]
 * @property {(node: number, cause: number, by: number) => void} [halted]
 * @property {(node: number, status: number, nanos: number) => void} [evaluatedOffThread]
 * @property {(action: number, stage: number) => void} [stopping]
 * @property {(action: number, stopping: number) => void} [heldBack]
 * @property {(nanosToAlarm: number) => void} [fellAsleep] 0 if no timer will wake it
 * @property {() => void} [caughtUp]
 * @property {() => void} [reloaded]
 * @property {(key: number, name: string) => void} [keyNamed]
 * @property {(key: number, value: Value, writer: number, seenBy: number) => void} [wrote]
 * @property {(key: number, value: Value, writer: number, tick: number) => void} [restated]
 * @property {(ticks: number) => void} [dropped]
 * @property {(problem: string) => void} [ended]
 */

/** The first five are the format's codes. */
export const Status = {
  IDLE: 0,
  RUNNING: 1,
  SUCCESS: 2,
  FAILURE: 3,
  SKIPPED: 4,
  HALTED: 5,
  ERROR: 6,
  WAITING: 7,
  STOPPING: 8,
  STUCK: 9,
  ASLEEP: 10,
};

/** How far a slow stop has come. */
export const Stop = { BEGAN: 1, CONTINUES: 2, OVERDUE: 3, ENDED: 4 };

const Type = {
  TICK_STARTED: 1,
  TICK_ENDED: 2,
  TICK_FAILED: 3,
  TIME_PASSED: 4,
  KEY_NAMED: 5,
  WROTE: 6,
  RESTATED: 7,
  DROPPED: 8,
  ENDED: 9,
  STOPPING: 10,
  HELD_BACK: 11,
  FELL_ASLEEP: 12,
  CAUGHT_UP: 13,
  RELOADED: 14,
};
const NodeType = { ENTERED: 8, SKIPPED: 13, HALTED: 14, EVALUATED_OFF_THREAD: 15 };
const Tag = { NO_VALUE: 0, FALSE: 1, TRUE: 2, INTEGER: 3, REAL: 4 };
const NEAR = 7;
const FAR = 15;
const LENGTH_AT = 15;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Splits a trace into the outline's JSON and the records.
 * @param {Uint8Array} trace
 */
export function split(trace) {
  const start = LENGTH_AT + 4;
  const end = start + new DataView(trace.buffer, trace.byteOffset).getUint32(LENGTH_AT, true);
  return { header: utf8.decode(trace.subarray(start, end)), records: trace.subarray(end) };
}

export class Reader {
  /**
   * @param {Uint8Array} bytes
   * @param {number} offset the start of a tick
   */
  constructor(bytes, offset) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset);
    this.offset = offset;
  }

  /**
   * Reads a tick and what came before it, or all that has come since the last tick.
   * @param {Listener} to
   */
  readTick(to) {
    let node = 0;
    for (;;) {
      const type = this.bytes[this.offset++];
      if (type >> 4 >= NodeType.ENTERED) {
        node = (type & FAR) === FAR ? this.number() : node + (type & FAR) - NEAR;
        this.readAboutNode(type >> 4, node, to);
      } else if (type === Type.FELL_ASLEEP || type === Type.CAUGHT_UP) {
        const nanosToAlarm = type === Type.FELL_ASLEEP ? this.number() : -1;
        if (nanosToAlarm < 0) to.caughtUp?.();
        else to.fellAsleep?.(nanosToAlarm);
        if (this.offset === this.bytes.length) return;
        node = 0;
      } else if (type === Type.RELOADED) {
        to.reloaded?.();
      } else if (this.readOther(type, to)) {
        return;
      }
    }
  }

  /**
   * @param {number} type
   * @param {number} node
   * @param {Listener} to
   */
  readAboutNode(type, node, to) {
    if (type === NodeType.ENTERED) {
      to.entered?.(node);
    } else if (type < NodeType.SKIPPED) {
      to.returned?.(node, type - NodeType.ENTERED);
    } else if (type === NodeType.SKIPPED) {
      const why = this.number();
      to.skipped?.(node, why);
    } else {
      const code = this.number();
      const detail = this.number();
      if (type === NodeType.HALTED) to.halted?.(node, code, detail);
      else to.evaluatedOffThread?.(node, code, detail);
    }
  }

  /**
   * @param {number} type
   * @param {Listener} to
   * @returns {boolean} whether the record was its tick's last
   */
  readOther(type, to) {
    if (type === Type.ENDED) {
      const problem = this.text();
      to.ended?.(problem);
      return true;
    }
    const first = this.number();
    switch (type) {
      case Type.TICK_STARTED: {
        const nanos = this.number();
        to.tickStarted?.(first, nanos);
        return false;
      }
      case Type.TICK_FAILED:
      case Type.KEY_NAMED: {
        const text = this.text();
        if (type === Type.TICK_FAILED) to.tickFailed?.(first, text);
        else to.keyNamed?.(first, text);
        return type === Type.TICK_FAILED;
      }
      case Type.WROTE:
      case Type.RESTATED: {
        const writer = this.number();
        const detail = this.number();
        const value = this.value();
        if (type === Type.WROTE) to.wrote?.(first, value, writer, detail);
        else to.restated?.(first, value, writer, detail);
        return false;
      }
      case Type.STOPPING:
      case Type.HELD_BACK: {
        const second = this.number();
        if (type === Type.STOPPING) to.stopping?.(first, second);
        else to.heldBack?.(first, second);
        return false;
      }
      case Type.DROPPED:
        to.dropped?.(first);
        return false;
      case Type.TIME_PASSED:
        return false;
      case Type.TICK_ENDED:
        to.tickEnded?.(first);
        return true;
      default:
        throw new Error(`The trace has an unknown record at byte ${this.offset}.`);
    }
  }

  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const next = this.view.getUint8(this.offset++);
      value += (next & 0x7f) * scale;
      if (next < 0x80) return value;
    }
  }

  text() {
    const length = this.number();
    this.offset += length;
    return utf8.decode(this.bytes.subarray(this.offset - length, this.offset));
  }

  /** @returns {Value} */
  value() {
    const tag = this.number();
    if (tag === Tag.INTEGER || tag === Tag.REAL) {
      const at = this.offset;
      this.offset += 8;
      return tag === Tag.REAL ? this.view.getFloat64(at, true) : this.view.getBigInt64(at, true);
    }
    if (tag === Tag.NO_VALUE) return null;
    return tag === Tag.FALSE || tag === Tag.TRUE ? tag === Tag.TRUE : this.text();
  }
}
