/** @import { Listener } from "#page/records.js" */
/** @import { Tree } from "#page/tree.js" */
import { Status } from "#page/records.js";

/**
 * What is looked for.
 * @typedef {object} Query
 * @property {"failure" | "failed action" | "halt" | "error" | "write"} kind
 * @property {number} node 0 for the whole tree
 * @property {number} key the key whose writes are wanted, or -1 for any
 */

/**
 * The frames in which something happened, gathered in one pass over the records.
 * @implements {Listener}
 */
export class Occurrences {
  /** @type {number[]} ascending */
  frames = [];
  /** @type {number[]} the first node to which it happened in each of those frames; 0 is the host */
  nodes = [];
  /** How many frames have been read. */
  length = 0;

  /**
   * @param {Tree} tree
   * @param {Query} query
   */
  constructor(tree, query) {
    this.tree = tree;
    this.query = query;
    this.answers = new Uint8Array(tree.size + 1);
    this.failedIn = new Int32Array(tree.size + 1).fill(-2);
  }

  endFrame() {
    this.length++;
  }

  /** @type {NonNullable<Listener["returned"]>} */
  returned(node, status) {
    if (status === Status.FAILURE) {
      if (this.#isWantedFailure(node)) this.#add(node);
      this.failedIn[node] = this.length;
    }
    this.answers[node] = status;
  }

  /** @param {number} node */
  halted(node) {
    this.#note("halt", node);
  }

  /** @param {number} node */
  tickFailed(node) {
    this.#note("error", node);
  }

  /** @type {NonNullable<Listener["evaluatedOffThread"]>} */
  evaluatedOffThread(node, status) {
    if (!status) this.#note("error", node);
  }

  /** @type {NonNullable<Listener["wrote"]>} */
  wrote(key, _value, writer) {
    if (this.query.key < 0 || this.query.key === key) this.#note("write", writer);
  }

  dropped() {
    this.answers.fill(Status.IDLE);
    this.failedIn.fill(-2);
  }

  /**
   * Failing is how a condition says no, so most trees have a failure in every tick. Failures in
   * successive ticks therefore count once, and a condition that goes on saying no is passed over.
   * @param {number} node
   */
  #isWantedFailure(node) {
    const { kind, node: top } = this.query;
    if (this.failedIn[node] >= this.length - 1) return false;
    if (kind === "failed action") return this.tree.isAction(node) && this.#isInScope(node);
    if (kind !== "failure") return false;
    return top ? node === top : this.tree.isAction(node) || this.answers[node] !== Status.FAILURE;
  }

  /**
   * @param {Query["kind"]} kind
   * @param {number} node
   */
  #note(kind, node) {
    if (kind === this.query.kind && this.#isInScope(node)) this.#add(node);
  }

  /** @param {number} node */
  #isInScope(node) {
    return this.tree.isWithin(node, this.query.node);
  }

  /** @param {number} node */
  #add(node) {
    if (this.frames.at(-1) === this.length) return;
    this.frames.push(this.length);
    this.nodes.push(node);
  }
}
