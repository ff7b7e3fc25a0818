/** @import { Listener } from "#page/records.js" */
import { Status } from "#page/records.js";

/** What happened in a frame is a set of these bits, one for each status. */
export const bit = (/** @type {number} */ status) => 1 << status;
export const GAP = bit(15);
/** These are set in every frame for as long as they last, so they are no change. */
export const STEADY = bit(Status.SKIPPED) | bit(Status.STOPPING) | bit(Status.WAITING);

/**
 * Sums up each frame for the timeline: all that one node did, or what changed in any node.
 * @implements {Listener}
 */
export class Lane {
  /** @type {number[]} */
  frames = [];
  #bits = 0;
  #heldBack = 0;

  /**
   * @param {number} watched 0 for every node
   * @param {number} nodes
   */
  constructor(watched, nodes) {
    this.watched = watched;
    this.answers = new Uint8Array(nodes + 1);
  }

  endFrame() {
    const stillRuns = this.answers[this.watched] === Status.RUNNING;
    this.frames.push(stillRuns ? this.#bits | bit(Status.RUNNING) : this.#bits);
    this.#bits = 0;
  }

  /** @type {NonNullable<Listener["returned"]>} */
  returned(node, answer) {
    const status = node === this.#heldBack && answer === Status.RUNNING ? Status.WAITING : answer;
    this.#heldBack = 0;
    if (this.watched ? node === this.watched : status !== this.answers[node])
      this.#bits |= bit(status);
    this.answers[node] = status;
  }

  /** @param {number} node */
  skipped(node) {
    if (!this.watched || node === this.watched) this.#bits |= bit(Status.SKIPPED);
  }

  /** @param {number} node */
  halted(node) {
    this.returned(node, Status.HALTED);
  }

  /** @param {number} action */
  stopping(action) {
    if (!this.watched || action === this.watched) this.#bits |= bit(Status.STOPPING);
  }

  /** @param {number} action */
  heldBack(action) {
    this.#heldBack = action;
    if (!this.watched) this.#bits |= bit(Status.WAITING);
  }

  tickFailed() {
    this.#bits |= bit(Status.ERROR);
  }

  dropped() {
    this.#bits |= GAP;
    this.answers.fill(Status.IDLE);
  }
}
