// A trace names the node that halted another. Why it did so follows from the answers that it had
// been given in that tick, whatever its rule is.

/** @import { Visit } from "#page/story.js" */
/** @import { Tree } from "#page/tree.js" */
import { Status } from "#page/records.js";

/** @typedef {{ node: number, status: number }} Answer RUNNING means that the node has started */

/**
 * The answers that made a node halt one below it. Call it at the moment of the halt.
 * @param {Tree} tree
 * @param {Visit} halter
 * @param {number} halted
 * @returns {Answer[]}
 */
export function causesOfHalt(tree, halter, halted) {
  // A Parallel's children run side by side, so only one that has finished can end the others.
  const isParallel = tree.node(halter.node).habits.includes("parallel");
  const heard = halter.children.filter(
    (child) => isFinished(child) || !(isParallel || tree.isWithin(halted, child.node)),
  );
  const leaves = deciding(heard);
  // An action that succeeds at once, such as a script on the way, decides nothing.
  const isRoutine = (/** @type {Visit} */ { node, skip, before, status }) =>
    tree.isAction(node) && !skip && before !== Status.RUNNING && status === Status.SUCCESS;
  const news = leaves.filter(
    (leaf) => isFinished(leaf) && leaf.status !== leaf.before && !isRoutine(leaf),
  );
  return (news.length ? news : leaves.slice(-1)).map((leaf) => ({
    node: leaf.node,
    status: isFinished(leaf) ? leaf.status : Status.RUNNING,
  }));
}

/**
 * The leaves on whose answers a branch's latest move rests. Those are under the last children that
 * gave one and the same result, and under the child that it went on to, if that has not finished.
 * @param {Visit[]} children in the order of their visits
 * @returns {Visit[]}
 */
function deciding(children) {
  const last = children.findLastIndex(isFinished);
  const first = children.findLastIndex(
    (child, at) => at < last && child.status !== children[last].status,
  );
  return children
    .slice(first + 1)
    .flatMap((child) => (child.children.length ? deciding(child.children) : child));
}

/** @param {Visit} visit */
function isFinished({ status }) {
  return status !== Status.RUNNING && status !== Status.ERROR;
}
