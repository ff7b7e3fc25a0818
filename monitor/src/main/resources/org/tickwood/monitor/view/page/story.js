/** @import { Answer } from "#page/causes.js" */
/** @import { Conflict, Listener, Value } from "#page/records.js" */
/** @import { State } from "#page/state.js" */
/** @import { Tree } from "#page/tree.js" */
import { causesOfHalt } from "#page/causes.js";
import { Status } from "#page/records.js";

/** The format's code for a halt that an ancestor's rule has decided on. */
const PRE_EMPTED = 1;

/**
 * What became of one shared key in one visit to a snapshot Parallel.
 * @typedef {object} Snapshot
 * @property {Conflict} conflict
 * @property {Value} before what every child saw at the start
 * @property {Map<number, Value>} writes each child's last write, which it alone saw
 * @property {Value | undefined} committed
 */

/**
 * One call of a node. Its status is ERROR until it returns.
 * @typedef {object} Visit
 * @property {number} node
 * @property {number} status
 * @property {number} before the node's previous answer
 * @property {number} skip
 * @property {Visit[]} children
 */

/**
 * Advances a state by one tick, and keeps the details of that tick.
 * @implements {Listener}
 */
export class Story {
  /** @type {Visit[]} */
  visits = [];
  /** @type {{ node: number, cause: number, by: number, because: Answer[] }[]} */
  halts = [];
  /** @type {{ node: number, status: number, nanos: number }[]} */
  jobs = [];
  /** @type {Map<number, number>} the stage that each slow stop has reached */
  stops = new Map();
  /** @type {Map<number, number>} for each action that was held back, the one that was stopping */
  waits = new Map();
  /** @type {Snapshot[]} */
  snapshots = [];
  /** @type {{ node: number, message: string } | null} */
  failure = null;
  /** @type {number | null} */
  gap = null;

  /** @type {Map<number, Visit>} */
  #open = new Map();
  /** @type {Map<string, Snapshot>} by Parallel and key */
  #latest = new Map();
  /** @type {Map<number, Answer[]>} by the node that halts, since the last answer of any node */
  #causes = new Map();

  /**
   * @param {Tree} tree
   * @param {State} state
   */
  constructor(tree, state) {
    this.tree = tree;
    this.state = state;
  }

  /** @param {number} node */
  entered(node) {
    this.state.entered(node);
    this.#open.set(node, this.#visit(node));
    for (const conflict of this.tree.conflictsOf(node)) {
      if (conflict.isolation !== "snapshot") continue;
      const before = this.#seen(node, conflict.key);
      const snapshot = { conflict, before, writes: new Map(), committed: undefined };
      this.snapshots.push(snapshot);
      this.#latest.set(`${node} ${conflict.key}`, snapshot);
    }
  }

  /** @type {NonNullable<Listener["returned"]>} */
  returned(node, status) {
    (this.#open.get(node) ?? this.#visit(node)).status = status;
    this.state.returned(node, status);
    this.#open.delete(node);
    this.#causes.clear();
  }

  /** @type {NonNullable<Listener["skipped"]>} */
  skipped(node, why) {
    this.state.skipped(node, why);
    (this.#open.get(node) ?? this.#visit(node)).skip = why;
  }

  /** @type {NonNullable<Listener["halted"]>} */
  halted(node, cause, by) {
    this.state.halted(node, cause, by);
    const halter = cause === PRE_EMPTED && this.#open.get(by);
    if (halter && !this.#causes.has(by))
      this.#causes.set(by, causesOfHalt(this.tree, halter, node));
    this.halts.push({ node, cause, by, because: (halter && this.#causes.get(by)) || [] });
  }

  /** @type {NonNullable<Listener["stopping"]>} */
  stopping(action, stage) {
    this.state.stopping(action, stage);
    this.stops.set(action, stage);
  }

  /** @type {NonNullable<Listener["heldBack"]>} */
  heldBack(action, stopping) {
    this.state.heldBack(action);
    this.waits.set(action, stopping);
  }

  /** @type {NonNullable<Listener["evaluatedOffThread"]>} */
  evaluatedOffThread(node, status, nanos) {
    this.state.evaluatedOffThread(node);
    this.jobs.push({ node, status: status || Status.ERROR, nanos });
  }

  /** @type {NonNullable<Listener["tickFailed"]>} */
  tickFailed(node, message) {
    this.state.tickFailed(node);
    this.failure = { node, message };
  }

  /** @type {NonNullable<Listener["wrote"]>} */
  wrote(key, value, writer, seenBy) {
    this.state.wrote(key, value, writer, seenBy);
    if (seenBy) this.#snapshotAround(seenBy, key)?.writes.set(seenBy, value);
    const own = this.#latest.get(`${writer} ${key}`);
    if (own) own.committed = value;
  }

  /** @type {NonNullable<Listener["restated"]>} */
  restated(key, value, writer, tick) {
    this.state.restated(key, value, writer, tick);
  }

  /** @param {number} ticks */
  dropped(ticks) {
    this.state.dropped();
    this.gap = (this.gap ?? 0) + ticks;
  }

  /** @param {number} node */
  #visit(node) {
    const before = this.state.status(node);
    const visit = { node, status: Status.ERROR, before, skip: 0, children: [] };
    this.visits.push(visit);
    this.#open.get(this.tree.node(node).parent)?.children.push(visit);
    return visit;
  }

  /**
   * @param {number} child
   * @param {number} key
   */
  #snapshotAround(child, key) {
    return this.#latest.get(`${this.tree.node(child).parent} ${key}`);
  }

  /**
   * An inner Parallel reads from the view of the child that it is in.
   * @param {number} node
   * @param {number} key
   */
  #seen(node, key) {
    for (const child of this.tree.lineage(node)) {
      const own = this.#snapshotAround(child, key)?.writes.get(child);
      if (own !== undefined) return own;
    }
    return this.state.entries[key]?.value ?? null;
  }
}
