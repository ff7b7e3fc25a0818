// The panel's section on what the checker found.

/** @import { Model } from "#page/model.js" */
/** @import { Finding } from "#page/records.js" */
import { playButton } from "#page/assertions.js";
import { el } from "#page/dom.js";
import { list, nodeLink, placeText } from "#page/parts.js";
import { plural } from "#page/words.js";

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
  const uses = nodes.length > 1 && `, in ${plural(nodes.length, "use")} of its subtree`;
  return el(
    "div",
    { class: `item finding is-${severity}` },
    el("p", {}, el("strong", {}, severity), " ", el("span", { class: "muted" }, rule)),
    el(
      "p",
      { class: "muted" },
      !isOpen && nodes.length > 0 && el("span", {}, nodeLink(model, nodes[0]), place && " at "),
      placeText(place),
      uses,
    ),
    el("p", {}, message),
    suggestion && (isOpen || !nodes.length) && el("p", { class: "muted" }, suggestion),
    playButton(model, finding),
  );
}
