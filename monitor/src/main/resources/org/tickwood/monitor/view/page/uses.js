// The panel's sections on which nodes write and read each key. They need no trace.

/** @import { Model } from "#page/model.js" */
import { entryValue } from "#page/blackboard.js";
import { el } from "#page/dom.js";
import { fact, keyLink, list, nodeLinks, PAGE } from "#page/parts.js";

/** How many writers and readers the list of all keys names for each. */
const FEW = 3;

/** @param {Model} model */
export function chosenKey(model) {
  const { key, tree, replay } = model;
  if (key < 0) return null;
  const { writers, readers, others } = tree.usersOf(key);
  const links = (/** @type {number[]} */ uids) =>
    uids.length ? nodeLinks(model, uids, PAGE) : [others.length ? "no known node" : "no node"];
  const facts = [
    model.frame >= 0 && fact("Value", ...entryValue(model, key)),
    fact("Written by", ...links(writers)),
    fact("Read by", ...links(readers)),
    others.length > 0 && fact("Used by", ...links(others)),
  ];
  const content = [
    el("h2", {}, replay.keys[key]),
    el("table", { class: "facts" }, ...facts),
    others.length > 0 &&
      el("p", { class: "muted" }, "No model says whether the nodes that use it read or write it."),
  ];
  return { title: "Selected key", content };
}

/**
 * A search narrows the list, if it finds any key.
 * @param {Model} model
 */
export function allKeys(model) {
  const { tree, query } = model;
  const found = tree.keysByName.filter((key) =>
    tree.outline.keys[key].toLowerCase().includes(query),
  );
  const ends = (/** @type {string} */ verb, /** @type {number[]} */ uids) =>
    uids.length > 0 && el("p", { class: "muted" }, verb, ...nodeLinks(model, uids, FEW));
  const title = query && found.length ? "Keys that match" : "Keys";
  return list(title, found.length ? found : tree.keysByName, (key) => {
    const { writers, readers, others } = tree.usersOf(key);
    return el(
      "div",
      { class: "item uses" },
      keyLink(model, key),
      ends("written by ", writers),
      ends("read by ", readers),
      ends("used by ", others),
    );
  });
}
