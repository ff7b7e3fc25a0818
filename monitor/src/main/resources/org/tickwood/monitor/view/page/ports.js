/** @import { Model } from "#page/model.js" */
/** @import { Port } from "#page/records.js" */
import { entryValue } from "#page/blackboard.js";
import { el } from "#page/dom.js";
import { keyLink } from "#page/parts.js";

/** @type {Record<string, string | undefined>} */
const MEANINGS = { in: "input port", out: "output port", inout: "input and output port" };

/**
 * A node's ports, its other attributes, and the keys that it reaches without a port, as by a script.
 * @param {Model} model
 * @param {number} uid
 */
export function portTable(model, uid) {
  const { ports, attributes, reads, writes } = model.tree.node(uid);
  const plain = Object.entries(attributes)
    .filter(([name]) => !ports.some(([port]) => port === name))
    .map(([name, text]) => row("", name, el("code", {}, text)));
  const reached = [...new Set([...reads, ...writes])]
    .filter((key) => !ports.some(([, , wired]) => wired === key))
    .map((key) => {
      const verbs = [reads.includes(key) && "reads", writes.includes(key) && "writes"];
      return row("", verbs.filter(Boolean).join(" and "), ...keyWithValue(model, key));
    });
  const written = new Map(Object.entries(attributes));
  const rows = ports.map((port) => portRow(model, port, written.get(port[0])));
  return el("table", { class: "ports" }, ...rows, ...plain, ...reached);
}

/**
 * @param {Model} model
 * @param {Port} port
 * @param {string | undefined} text what the tree says, unless it leaves the port to its default
 */
function portRow(model, [name, direction, key], text) {
  const meaning = MEANINGS[direction] ?? "no model gives this port's direction";
  const chip = el("span", { class: "direction", title: meaning }, direction || "?");
  if (key < 0) return row(chip, name, el("code", {}, text ?? ""));
  // A subtree knows a remapped key by another name.
  const isRenamed = text !== undefined && text !== `{${model.replay.keys[key]}}`;
  const written = isRenamed ? [el("code", {}, text), " → "] : [];
  return row(chip, name, ...written, ...keyWithValue(model, key));
}

/**
 * @param {Model} model
 * @param {number} key
 */
function keyWithValue(model, key) {
  const value = model.state.entries[key] ? [el("p", {}, ...entryValue(model, key))] : [];
  return [keyLink(model, key), ...value];
}

/**
 * @param {Node | string} direction
 * @param {string} name
 * @param {(Node | string)[]} value
 */
function row(direction, name, ...value) {
  return el("tr", {}, el("td", {}, direction), el("th", {}, name), el("td", {}, ...value));
}
