// What the small labels on a card say.

/** @import { Model } from "#page/model.js" */
import { Font, widthOf } from "#page/dom.js";
import { SEVERITIES } from "#page/tree.js";
import { counted, plural } from "#page/words.js";

/** @typedef {{ label: string, style: string }} Chip */

/**
 * Counts a card's findings, and those of all that it hides. A finding in a subtree that is used
 * twice is counted at its first use alone, so that the counts add up to the panel's.
 * @param {Model} model
 * @param {number} uid
 * @returns {Chip | undefined}
 */
export function findingsChip({ tree, folded }, uid) {
  const all = new Set(
    tree.findingsOf.slice(uid, (folded.has(uid) ? tree.last[uid] : uid) + 1).flat(),
  );
  const own = [...all].filter((finding) => finding.nodes[0] >= uid);
  const severities = new Set((own.length ? own : [...all]).map((finding) => finding.severity));
  const worst = SEVERITIES.find((severity) => severities.has(severity));
  if (!worst) return undefined;
  if (!own.length) return { label: `same ${worst}`, style: `badge repeated is-${worst}` };
  const label = plural(own.length, severities.size > 1 ? "finding" : worst);
  return { label, style: `badge is-${worst}` };
}

/**
 * What a one-line card has room for: a condition's kind, and the findings.
 * @param {Model} model
 * @param {number} uid
 * @returns {Chip[]}
 */
export function chipsOf(model, uid) {
  const { kind } = model.tree.node(uid);
  const findings = findingsChip(model, uid);
  return [
    ...(kind ? [{ label: kind, style: `kind-${kind}` }] : []),
    ...(findings ? [findings] : []),
  ];
}

/**
 * How many nodes a folded card hides.
 * @param {Model} model
 * @param {number} uid
 */
export function hiddenCount({ tree }, uid) {
  return `+${counted(tree.last[uid] - uid)}`;
}

/** @param {string} label */
export function pillWidth(label) {
  return Math.max(widthOf(label, Font.CHIP) + 10, 14);
}
