/** @import { PollStatus } from "#page/feed.js" */
import { chooseTree } from "#page/choice.js";
import { split } from "#page/records.js";
import { Replay } from "#page/replay.js";
import { Tree } from "#page/tree.js";

/** @type {Map<string, WeakRef<Tree>>} runs with one outline share a tree, and so a diagram */
const trees = new Map();

/** One tree's ticks, from its start or reload to its end. Times are those of `Date.now`. */
export class Run {
  /** @type {Replay | undefined} undefined until it has been fetched */
  replay;
  /** How much of it has been fetched, as the server counts. */
  position = -1;
  /** Whether the times below say when it ran. They do not for a file. */
  hasClock = false;
  /** Its last sign of life, and the last one that brought a tick or a halt. */
  heardAt = 0;
  newsAt = 0;
  /** The usual time between two signs of life. */
  pace = 0;

  /**
   * @param {string} series tells one server's runs from another's
   * @param {number} number
   */
  constructor(series, number) {
    this.series = series;
    this.number = number;
    this.id = `${series}.${number}`;
  }

  /** @param {Uint8Array} trace a header and records, which replace all earlier ones */
  load(trace) {
    const { header, records } = split(trace);
    const tree = trees.get(header)?.deref() ?? new Tree(chooseTree(JSON.parse(header)));
    for (const [each, known] of trees) if (!known.deref()) trees.delete(each);
    trees.set(header, new WeakRef(tree));
    this.replay = new Replay(tree);
    this.replay.append(records);
  }

  /**
   * @param {Uint8Array} bytes
   * @param {PollStatus} status
   */
  receive(bytes, status) {
    const now = Date.now();
    if (status.isFresh) this.load(bytes);
    else this.replay?.append(bytes);
    this.position = status.next;
    this.hasClock = status.hasBeaten;
    this.pace = status.pace;
    this.heardAt = steadied(this.heardAt, now - status.sinceHeard);
    this.newsAt = steadied(this.newsAt, now - status.sinceNews);
  }
}

/**
 * Each answer takes its own time, and a time of day that is shown must not waver.
 * @param {number} before
 * @param {number} reckoned
 */
function steadied(before, reckoned) {
  return Math.abs(reckoned - before) > 200 ? reckoned : before;
}
