// The panel's section on what the checker found.

/** @import { Model } from "#page/model.js" */
/** @import { Finding } from "#page/records.js" */
import { el } from "#page/dom.js";
import { list, nodeLink } from "#page/parts.js";
import { short } from "#page/words.js";

/** @param {Model} model */
export function findings(model) {
  return list("Findings", model.tree.findings, (each) => findingItem(model, each, false));
}

/**
 * @param {Model} model
 * @param {Finding} finding
 * @param {boolean} isOpen whether its node is the selected one
 */
export function findingItem(model, finding, isOpen) {
  const { severity, rule, message, suggestion, place, nodes } = finding;
  const where = nodes.length ? nodeLink(model, nodes[0]) : short(place);
  return el(
    "div",
    { class: `item finding is-${severity}` },
    el(
      "p",
      {},
      el("strong", {}, severity),
      " ",
      el("span", { class: "muted" }, rule),
      " ",
      !isOpen && where,
    ),
    el("p", {}, message),
    suggestion && (isOpen || !nodes.length) && el("p", { class: "muted" }, suggestion),
  );
}
