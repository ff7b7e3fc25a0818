/** @import { Conflict, Finding, Outline } from "#page/records.js" */
import { sortable } from "#page/words.js";

export const SEVERITIES = ["error", "warning", "note"];

/**
 * The nodes that use a key. The others do so through a port that no model declares.
 * @typedef {{ writers: number[], readers: number[], others: number[] }} Users
 */

/** An outline, with the look-ups that the page needs. Nodes are named by uid. */
export class Tree {
  /** @param {Outline} outline */
  constructor(outline) {
    /** @type {Outline} */
    this.outline = outline;
    /** What the timeline counts. */
    this.unit = outline.changesOnly ? "step" : "tick";
    this.size = outline.nodes.length;
    this.uids = d3.range(1, this.size + 1);
    /** @type {number[][]} */
    this.children = d3.range(this.size + 1).map(() => []);
    this.depth = new Int32Array(this.size + 1);
    for (const uid of this.uids) {
      this.children[this.node(uid).parent].push(uid);
      this.depth[uid] = this.depth[this.node(uid).parent] + 1;
    }
    this.findings = d3.sort(outline.findings, (each) => SEVERITIES.indexOf(each.severity));
    /** The assertions and findings whose runs can be played. */
    this.proofs = [...outline.assertions, ...this.findings].filter(({ run }) => run?.records);
    /** @type {Finding[][]} */
    this.findingsOf = this.children.map(() => []);
    for (const finding of this.findings) {
      for (const uid of finding.nodes) this.findingsOf[uid].push(finding);
    }
    /** @type {Map<string, number[]>} the actions that have each claim */
    this.claimants = d3.rollup(
      this.uids.flatMap((uid) => this.node(uid).claims.map((claim) => ({ claim, uid }))),
      (uses) => uses.map(({ uid }) => uid),
      ({ claim }) => claim,
    );
    this.conflicts = d3.group(outline.conflicts, (conflict) => conflict.parallel);
    this.watches = new Map(outline.watches.map((watch) => [watch.condition, watch]));

    /** @type {Users[]} */
    this.users = outline.keys.map(() => ({ writers: [], readers: [], others: [] }));
    for (const uid of this.uids) this.#addUser(uid);
    const { keys } = outline;
    this.keysByName = d3.sort(keys.keys(), (key) => sortable(keys[key]));

    /** The uid of each node's last descendant, or its own. */
    this.last = Int32Array.from(this.children.keys());
    for (const uid of this.uids.toReversed()) {
      const parent = this.node(uid).parent;
      this.last[parent] = Math.max(this.last[parent], this.last[uid]);
    }
  }

  /** @param {number} uid */
  node(uid) {
    return this.outline.nodes[uid - 1];
  }

  /**
   * @param {number} uid
   * @returns {Conflict[]}
   */
  conflictsOf(uid) {
    return this.conflicts.get(uid) ?? [];
  }

  /**
   * @param {number} key
   * @returns {Users} none for a key that only the trace names
   */
  usersOf(key) {
    return this.users[key] ?? { writers: [], readers: [], others: [] };
  }

  /** @param {number} uid */
  isAction(uid) {
    return !this.children[uid].length && this.node(uid).category !== "Condition";
  }

  /**
   * The actions in some subtrees.
   * @param {number[]} tops
   */
  actionsIn(tops) {
    return tops
      .flatMap((top) => d3.range(top, this.last[top] + 1))
      .filter((uid) => this.isAction(uid));
  }

  /**
   * A node and its ancestors, nearest first.
   * @param {number} uid
   */
  lineage(uid) {
    const lineage = [];
    for (let each = uid; each; each = this.node(each).parent) lineage.push(each);
    return lineage;
  }

  /**
   * Whether a node is the other or below it.
   * @param {number} uid
   * @param {number} top
   */
  isWithin(uid, top) {
    return uid >= top && uid <= this.last[top];
  }

  /**
   * The nodes whose name, type, attributes or keys hold a text, whatever their case.
   * @param {string} wanted in lower case
   */
  search(wanted) {
    if (!wanted) return [];
    return this.uids.filter((uid) => {
      const { name, id, kind, attributes, reads, writes } = this.node(uid);
      const keys = [...reads, ...writes].map((key) => this.outline.keys[key]);
      return [name, id, kind, ...Object.entries(attributes).flat(), ...keys].some((each) =>
        each.toLowerCase().includes(wanted),
      );
    });
  }

  /** @param {number} uid */
  #addUser(uid) {
    const { reads, writes, ports, category } = this.node(uid);
    for (const key of reads) this.users[key].readers.push(uid);
    for (const key of writes) this.users[key].writers.push(uid);
    // A subtree only passes its keys on.
    if (category === "SubTree" && this.children[uid].length) return;
    for (const [, direction, key] of ports) {
      const others = !direction && this.users[key]?.others;
      if (others && others.at(-1) !== uid) others.push(uid);
    }
  }
}
