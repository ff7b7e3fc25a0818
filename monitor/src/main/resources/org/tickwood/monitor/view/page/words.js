/** @import { IconName } from "#page/dom.js" */
/** @import { Conflict, TreeNode, Value } from "#page/records.js" */

/** @type {IconName[]} by status */
export const STATUS_NAMES = [
  "idle",
  "running",
  "success",
  "failure",
  "skipped",
  "halted",
  "error",
  "waiting",
  "stopping",
  "stuck",
  "asleep",
];

/** What a node did, by the status that it gave. */
export const ANSWERS = ["", "started", "succeeded", "failed", "was skipped"];

/** By the format's code. */
export const SKIP_REASONS = [
  "",
  "a pre-condition answered",
  "invariant, already true",
  "pure, inputs unchanged",
  "cached",
  "latest async result",
  "async result is stale",
];

/** By the format's code. The node that halted it follows, if there is one. */
export const HALT_REASONS = [
  "halted",
  "pre-empted by",
  "halted by the _while of",
  "halted by the timer of",
  "halted by the host",
  "halted because the tick failed",
];

// These two do without Intl, whose first use would delay the opening of the page.

export const counted = d3.format(",");

/**
 * Sorts as a person would: item2 before item10.
 * @param {string} name
 */
export function sortable(name) {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function plural(number, noun) {
  return `${counted(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} nanos */
export function seconds(nanos) {
  return `${(nanos / 1e9).toFixed(3)} s`;
}

/** @param {Value} value */
export function valueText(value) {
  if (value === null) return "no value";
  if (typeof value === "number" && Number.isInteger(value)) return value.toFixed(1);
  return value === "" ? '""' : String(value);
}

/** @param {Conflict} conflict */
export function verdict({ isolation, merge, writers }) {
  if (isolation) return merge ? `${isolation}, ${merge}` : isolation;
  return `conflict, ${plural(writers.length, "writer")}`;
}

/**
 * A card's second line: its type, if it has a name of its own, and its ports.
 * @param {TreeNode} node
 */
export function detail(node) {
  return [node.name === node.id ? "" : node.id, portsText(node)].filter(Boolean).join(" · ");
}

/** @param {TreeNode} node */
export function portsText({ attributes }) {
  return Object.entries(attributes)
    .filter(([port]) => port !== "_kind")
    .map(([port, value]) => (port === "code" || value === `{${port}}` ? value : `${port}=${value}`))
    .join(" · ")
    .slice(0, 200);
}

/**
 * @param {TreeNode} node
 * @returns {IconName}
 */
export function symbol({ category, habits }) {
  if (category !== "Control") return /** @type {IconName} */ (category.toLowerCase());
  if (habits.includes("parallel")) return "parallel";
  if (habits.includes("advances_on_failure")) return "fallback";
  return habits.includes("advances_on_success") ? "sequence" : "control";
}

/**
 * A condition, or an AllOf or AnyOf that joins some.
 * @param {TreeNode} node
 */
export function isCondition({ category, habits }) {
  return category === "Condition" || habits.includes("aggregates");
}

/**
 * A place without its folders.
 * @param {string} place
 */
export function short(place) {
  return place.replace(/.*[/\\]/, "");
}
