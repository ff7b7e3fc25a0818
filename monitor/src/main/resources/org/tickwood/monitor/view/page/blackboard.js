// The panel's section on the blackboard.

/** @import { Model } from "#page/model.js" */
/** @import { Entry } from "#page/state.js" */
import { el } from "#page/dom.js";
import { frameLink, keyLink, list, nodeLink } from "#page/parts.js";
import { counted, sortable, valueText } from "#page/words.js";

/** @param {Model} model */
export function blackboard(model) {
  if (model.frame < 0) return null;
  const { keys } = model.replay;
  const written = d3.range(keys.length).filter((key) => model.state.entries[key]);
  const sorted = d3.sort(written, (key) => sortable(keys[key]));
  return list("Blackboard", sorted, (key) => entryRow(model, key), "entries");
}

/**
 * @param {Model} model
 * @param {number} key one that has been written
 */
function entryRow(model, key) {
  const entry = model.state.entries[key];
  return el(
    "tr",
    { class: entry.frame === model.frame ? "new" : "" },
    el("td", {}, keyLink(model, key)),
    el("td", {}, el("code", {}, valueText(entry.value))),
    el("td", { class: "muted" }, ...origin(model, entry)),
  );
}

/**
 * A key's value in the shown tick, and where that came from.
 * @param {Model} model
 * @param {number} key
 */
export function entryValue(model, key) {
  const entry = model.state.entries[key];
  if (!entry) return [model.hasAllWrites ? "not written yet" : "not recorded"];
  const source = el("span", { class: "muted" }, ...origin(model, entry));
  return [el("code", {}, valueText(entry.value)), " ", source];
}

/**
 * @param {Model} model
 * @param {Entry} entry
 */
function origin(model, { writer, tick, frame }) {
  if (frame < 0 && !tick) return ["from the start"];
  const when = frame < 0 ? `${model.tree.unit} ${counted(tick)}` : frameLink(model, frame);
  if (model.tree.outline.changesOnly) return [when];
  return [writer ? nodeLink(model, writer) : "the host", ", ", when];
}
