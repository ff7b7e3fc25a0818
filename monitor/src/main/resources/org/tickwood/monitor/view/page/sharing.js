// The panel's sections on keys that the children of a Parallel share.

/** @import { Model } from "#page/model.js" */
/** @import { Value } from "#page/records.js" */
/** @import { Snapshot } from "#page/story.js" */
import { el } from "#page/dom.js";
import { keyLink, list, nodeLink, nodeLinks, PAGE } from "#page/parts.js";
import { valueText, verdict } from "#page/words.js";

/** @param {Model} model */
export function shared(model) {
  if (model.story.snapshots.length) return null;
  const ends = (/** @type {string} */ verb, /** @type {number[]} */ uids) =>
    uids.length > 0 && el("p", { class: "muted" }, verb, ...nodeLinks(model, uids));
  return list("Keys shared under a Parallel", model.tree.outline.conflicts, (conflict) =>
    el(
      "div",
      { class: "item" },
      el("p", {}, keyLink(model, conflict.key), ` ${verdict(conflict)}`),
      ends("written by ", conflict.writers),
      ends("read by ", conflict.readers),
    ),
  );
}

/** @param {Model} model */
export function snapshots(model) {
  return list("What each child saw", model.story.snapshots, (each) => snapshotTable(model, each));
}

/**
 * @param {Model} model
 * @param {Snapshot} snapshot
 */
function snapshotTable(model, { conflict, before, writes, committed }) {
  const visited = new Set(model.story.visits.map((visit) => visit.node));
  const cell = (/** @type {Value | undefined} */ value) =>
    el("td", {}, value === undefined ? "–" : el("code", {}, valueText(value)));
  const children = model.tree.children[conflict.parallel].filter((child) => visited.has(child));
  const rows = children
    .slice(0, PAGE)
    .map((child) =>
      el("tr", {}, el("td", {}, nodeLink(model, child)), cell(before), cell(writes.get(child))),
    );
  const heads = [keyLink(model, conflict.key), "saw", "wrote"].map((head) => el("th", {}, head));
  const result = conflict.merge ? `committed, by ${conflict.merge}` : "committed";
  return el(
    "table",
    { class: "snapshot" },
    el("tr", {}, ...heads),
    ...rows,
    el("tr", { class: "result" }, el("td", { colspan: "2" }, result), cell(committed)),
  );
}
