/** @import { Conflict, Finding, Outline } from "#page/records.js" */

export const SEVERITIES = ["error", "warning", "note"];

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
    /** @type {Finding[][]} */
    this.findingsOf = this.children.map(() => []);
    for (const finding of this.findings) {
      for (const uid of finding.nodes) this.findingsOf[uid].push(finding);
    }
    this.conflicts = d3.group(outline.conflicts, (conflict) => conflict.parallel);
    this.watches = new Map(outline.watches.map((watch) => [watch.condition, watch]));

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
   * The actions in some subtrees.
   * @param {number[]} tops
   */
  actionsIn(tops) {
    return tops
      .flatMap((top) => d3.range(top, this.last[top] + 1))
      .filter((uid) => !this.children[uid].length && this.node(uid).category !== "Condition");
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
   * The nodes whose name, type or attributes hold a text, whatever its case.
   * @param {string} text
   */
  search(text) {
    const wanted = text.trim().toLowerCase();
    if (!wanted) return [];
    return this.uids.filter((uid) => {
      const { name, id, kind, attributes } = this.node(uid);
      return [name, id, kind, ...Object.entries(attributes).flat()].some((each) =>
        each.toLowerCase().includes(wanted),
      );
    });
  }
}
