/** @import { Proof } from "#page/records.js" */
/** @import { Tree } from "#page/tree.js" */

import { STEADY } from "#page/lane.js";
import { Replay } from "#page/replay.js";
import { verdict } from "#page/words.js";

/** A larger tree starts with only so many rows unfolded. */
const ROWS = 20;
const SHOWN_WHOLE = 60;
/** More shared keys, or more arrows for one, would hide the tree. The panel lists them all. */
const MOST_DRAWN = 60;
const ARRANGEMENTS = /** @type {const} */ (["sideways", "top down", "compact"]);

/** What the page shows. Every change asks for one repaint, in which each part reads it afresh. */
export class Model {
  frame = -1;
  /** Whether the newest tick is shown as it arrives, and the next run too. */
  follows = true;
  playing = false;
  /** @type {Proof | null} the assertion or finding whose run is shown in place of a real one */
  proof = null;
  selected = 0;
  /** The key whose readers and writers are marked, or -1. */
  key = -1;
  /** What is searched for, in lower case. */
  query = "";
  /** @type {Set<number>} */
  matches = new Set();
  /** @type {Set<number>} */
  folded = new Set();
  /** @type {(typeof ARRANGEMENTS)[number]} */
  arrangement = "sideways";
  /** Counts changes of the tree's shape on screen. */
  shape = 0;
  lastFolded = 0;
  /** @type {"open" | "start" | "fit" | null} what the camera is to do at the next repaint */
  camera = "open";
  /** The node that it is to bring into sight after that, or 0. */
  revealed = 0;
  /** Whether the move before the next repaint is one of a series, as while dragging. */
  glides = false;

  /** @type {(() => void)[]} */
  #painters = [];
  #due = false;
  #told = "";

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    this.replay = new Replay(tree);
    this.story = this.replay.at(-1);
    if (tree.size > SHOWN_WHOLE) this.foldToOverview();
  }

  get state() {
    return this.story.state;
  }

  get isLive() {
    return this.replay.ending === null;
  }

  /** The run behind a finding has no values, and Groot2's formats hold few or none. */
  get hasAllWrites() {
    return !this.proof?.run?.sketch && !this.tree.outline.changesOnly;
  }

  /** @param {() => void} painter */
  onChange(painter) {
    this.#painters.push(painter);
  }

  changed() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => this.#due && this.paint());
  }

  paint() {
    this.#due = false;
    const stamp = this.replay.stamp(this.frame);
    if (stamp !== this.#told) this.story = this.replay.at(this.frame);
    this.#told = stamp;
    for (const painter of this.#painters) painter();
    this.glides = false;
  }

  /**
   * Shows the end of another run of the same tree.
   * @param {Replay} replay
   * @param {Proof | null} proof what that run belongs to, if it is the prover's
   */
  show(replay, proof = null) {
    // The bar and the timeline that come and go with a proof change the diagram's size.
    if (proof !== this.proof) this.camera ??= "start";
    this.proof = proof;
    this.key = replay.keys.indexOf(this.replay.keys[this.key]);
    this.replay = replay;
    this.playing = false;
    this.seek(Infinity);
  }

  /** Records have been added to the replay. */
  grew() {
    if (this.follows) this.seek(Infinity);
    else this.seek(Math.min(this.frame, this.replay.length - 1));
  }

  /** @param {number} frame */
  seek(frame) {
    this.frame = Math.min(Math.max(frame, 0), this.replay.length - 1);
    this.follows = frame >= this.replay.length;
    this.changed();
  }

  /**
   * Goes to the nearest frame in which the selected node, or any node, does something else.
   * @param {number} step 1 or -1
   */
  seekChange(step) {
    const lane = this.replay.lane(this.selected);
    const isChange = (/** @type {number} */ bits) =>
      this.selected ? bits !== lane[this.frame] : bits & ~STEADY;
    let frame = this.frame + step;
    while (frame in lane && !isChange(lane[frame])) frame += step;
    if (frame in lane) this.seek(frame);
  }

  /**
   * Selects a node, and unfolds the way to it.
   * @param {number} uid 0 for none
   */
  select(uid) {
    this.selected = uid;
    this.reveal(uid);
  }

  /**
   * Unfolds the way to a node, and brings it into sight.
   * @param {number} uid 0 for none
   */
  reveal(uid) {
    for (const ancestor of this.tree.lineage(uid).slice(1)) this.setFolded(ancestor, false);
    this.revealed = uid;
    this.changed();
  }

  /**
   * Marks the nodes that hold a text, in place of those that use the chosen key.
   * @param {string} text
   */
  search(text) {
    this.key = -1;
    this.query = text.trim().toLowerCase();
    this.matches = new Set(this.tree.search(this.query));
    this.changed();
  }

  /** @param {number} key */
  toggleKey(key) {
    this.key = this.key === key ? -1 : key;
    this.changed();
  }

  /**
   * @param {number} uid
   * @param {boolean} folded
   */
  setFolded(uid, folded) {
    if (!this.tree.children[uid].length || this.folded.has(uid) === folded) return;
    if (folded) this.folded.add(uid);
    else this.folded.delete(uid);
    if (folded && this.tree.isWithin(this.selected, uid)) this.selected = uid;
    this.lastFolded = uid;
    this.shape++;
    this.changed();
  }

  unfoldAll() {
    this.folded.clear();
    this.#reshape();
  }

  /** Unfolds level by level, for as long as the tree stays easy to read. */
  foldToOverview() {
    const { uids, children, depth } = this.tree;
    const branches = uids.filter((uid) => children[uid].length);
    this.folded = new Set(branches);
    let rows = 1;
    for (const uid of d3.sort(branches, (each) => depth[each])) {
      const added = children[uid].length - 1;
      if (uid === 1 || (rows + added <= ROWS && this.shownAs(uid) === uid)) {
        this.folded.delete(uid);
        rows += added;
      }
    }
    this.selected = this.shownAs(this.selected);
    this.#reshape();
  }

  turn() {
    const next = ARRANGEMENTS.indexOf(this.arrangement) + 1;
    this.arrangement = ARRANGEMENTS[next % ARRANGEMENTS.length];
    this.#reshape();
  }

  fit() {
    this.camera ??= "fit";
    this.changed();
  }

  /**
   * The node itself, or the folded one that hides it.
   * @param {number} uid
   */
  shownAs(uid) {
    return this.tree.lineage(uid).findLast((each) => this.folded.has(each)) ?? uid;
  }

  /** @param {number} uid */
  shownChildren(uid) {
    return this.folded.has(uid) ? [] : this.tree.children[uid];
  }

  /** The conflicts whose Parallel is unfolded, unresolved ones first, with their ends as shown. */
  drawnConflicts() {
    const ends = (/** @type {number[]} */ uids) =>
      [...new Set(uids.map((uid) => this.shownAs(uid)))].slice(0, MOST_DRAWN);
    const open = this.tree.outline.conflicts.filter(
      ({ parallel }) => !this.folded.has(this.shownAs(parallel)),
    );
    return d3
      .sort(open, (conflict) => conflict.isolation)
      .slice(0, MOST_DRAWN)
      .map((each) => ({
        ...each,
        verdict: verdict(each),
        writers: ends(each.writers),
        readers: ends(each.readers),
      }));
  }

  #reshape() {
    this.shape++;
    this.fit();
  }
}
