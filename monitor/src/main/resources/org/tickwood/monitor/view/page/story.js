/** @import { Conflict, Listener, Value } from "#page/records.js" */
/** @import { State } from "#page/state.js" */
/** @import { Tree } from "#page/tree.js" */
import { Status } from "#page/records.js";

/**
 * What became of one shared key in one visit to a snapshot Parallel.
 * @typedef {object} Snapshot
 * @property {Conflict} conflict
 * @property {Value} before what every child saw at the start
 * @property {Map<number, Value>} writes each child's last write, which it alone saw
 * @property {Value | undefined} committed
 */

/**
 * Advances a state by one tick, and keeps the details of that tick.
 * @implements {Listener}
 */
export class Story {
  /** @type {{ node: number, status: number, skip: number }[]} */
  visits = [];
  /** @type {{ node: number, cause: number, by: number }[]} */
  halts = [];
  /** @type {{ node: number, status: number, nanos: number }[]} */
  jobs = [];
  /** @type {Snapshot[]} */
  snapshots = [];
  /** @type {{ node: number, message: string } | null} */
  failure = null;
  /** @type {number | null} */
  gap = null;

  /** @type {Map<number, Story["visits"][number]>} */
  #open = new Map();
  /** @type {Map<string, Snapshot>} by Parallel and key */
  #latest = new Map();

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
    this.state.returned(node, status);
    (this.#open.get(node) ?? this.#visit(node)).status = status;
    this.#open.delete(node);
  }

  /** @type {NonNullable<Listener["skipped"]>} */
  skipped(node, why) {
    this.state.skipped(node, why);
    (this.#open.get(node) ?? this.#visit(node)).skip = why;
  }

  /** @type {NonNullable<Listener["halted"]>} */
  halted(node, cause, by) {
    this.state.halted(node, cause, by);
    this.halts.push({ node, cause, by });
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
    const visit = { node, status: Status.ERROR, skip: 0 };
    this.visits.push(visit);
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
