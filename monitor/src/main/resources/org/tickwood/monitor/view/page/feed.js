/** @import { Run } from "#page/run.js" */
/** @import { Runs } from "#page/runs.js" */
import { addressOfRun, askedRun, reload, rewrite } from "#page/navigation.js";

/**
 * What the server says with each answer. Its times are milliseconds.
 * @typedef {object} PollStatus
 * @property {string} server differs when the process has been started again
 * @property {string} series differs also when the server has replaced all that it shows
 * @property {number} firstRun the oldest that it keeps
 * @property {number} lastRun
 * @property {number} run the one that this answer is about
 * @property {boolean} isFresh whether the bytes begin with a header, and replace the earlier ones
 * @property {number} next the position to ask for next
 * @property {boolean} hasBeaten false for a run that was read from a file
 * @property {number} sinceHeard
 * @property {number} sinceNews
 * @property {number} pace
 * @property {string} notice
 */

const POLL_MILLIS = 100;
const RETRY_MILLIS = 1000;
/** A connection to a machine that has lost power gives no error, and would be waited on for ever. */
const ANSWER_MILLIS = 10_000;
/** Past this, a live run starts again from what its server still keeps. */
const MOST_BYTES = 128 << 20;

/** Asks the server for what is new, for as long as the page is open. */
export class Feed {
  /** When the server last answered, as `Date.now` counts. */
  answeredAt = Date.now();
  /** Whether the last request was refused or broken off, as opposed to left unanswered. */
  isLost = false;
  /** @type {PollStatus | undefined} */
  status;

  /** @param {Runs} runs */
  constructor(runs) {
    this.runs = runs;
  }

  async start() {
    for (;;) {
      const reply = await this.#request();
      if (reply) {
        const { server, series } = reply.status;
        if (server === this.status?.server && series !== this.status.series) {
          // After an edit, the number of a proof may be that of another.
          if (this.runs.model?.proof) rewrite(addressOfRun(""), "replaceState");
          return reload();
        }
        this.#take(reply.status, reply.bytes);
      }
      await new Promise((wake) => setTimeout(wake, reply ? POLL_MILLIS : RETRY_MILLIS));
    }
  }

  /**
   * @param {PollStatus} status
   * @param {Uint8Array} bytes
   */
  #take(status, bytes) {
    const { runs } = this;
    runs.offer(status.series, status.firstRun, status.lastRun);
    const run = runs.withId(`${status.series}.${status.run}`);
    run?.receive(bytes, status);
    if (bytes.length && runs.model && runs.model.replay === run?.replay) runs.model.grew();
    this.status = status;
    runs.update();
    this.answeredAt = Date.now();
  }

  /** A run that has been fetched in part is finished before the next is begun. */
  #cursor() {
    const { runs } = this;
    const isOpen = (/** @type {Run} */ run) => run.replay?.ending === null && runs.isOffered(run);
    const run = runs.all.slice(0, -1).find(isOpen) ?? runs.wanted ?? runs.newest;
    if (!run) return askedRun() && `${askedRun()}.-1`;
    return `${run.id}.${run.replay && run.replay.size > MOST_BYTES ? -1 : run.position}`;
  }

  /** Null if the server does not answer. */
  async #request() {
    const impatience = new AbortController();
    const timer = setTimeout(() => impatience.abort(), ANSWER_MILLIS);
    try {
      const cursor = encodeURIComponent(this.#cursor());
      const response = await fetch(`trace?after=${cursor}`, { signal: impatience.signal });
      /** @type {PollStatus} */
      const status = JSON.parse(decodeURIComponent(response.headers.get("Trace-Status") ?? ""));
      // A whole trace can be long, and the link slow.
      if (status.isFresh) clearTimeout(timer);
      const bytes = new Uint8Array(await response.arrayBuffer());
      this.isLost = false;
      return { status, bytes };
    } catch {
      this.isLost = !impatience.signal.aborted;
      return null;
    } finally {
      clearTimeout(timer);
    }
  }
}
