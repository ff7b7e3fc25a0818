// What the panel's sections are made of. The panel follows a link by its data attributes.

/** @import { Child } from "#page/dom.js" */
/** @import { Model } from "#page/model.js" */
import { el, icon } from "#page/dom.js";
import { counted, STATUS_NAMES, short } from "#page/words.js";

/** @typedef {{ title: string, count?: number, content: Child[] }} Section */

/** How many items a list shows at first. */
export const PAGE = 100;
const FEW = 12;

/** @type {Map<string, number>} how many items the reader has asked to see, by the list's title */
const lengths = new Map();

/**
 * A section that lists items, or null if there are none.
 * @template T
 * @param {string} title
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} draw
 * @param {string} [table] the class of the table, if the items are rows
 * @returns {Section | null}
 */
export function list(title, items, draw, table) {
  if (!items.length) return null;
  const drawn = items.slice(0, lengths.get(title) ?? PAGE).map(draw);
  const hidden = items.length - drawn.length;
  const more =
    hidden > 0 && el("button", { "data-more": title }, `Show more of ${counted(hidden)}`);
  const content = table ? [el("table", { class: table }, ...drawn)] : drawn;
  return { title, count: items.length, content: [...content, more] };
}

/** @param {string} title */
export function showMore(title) {
  lengths.set(title, 4 * (lengths.get(title) ?? PAGE));
}

/**
 * @param {string} name
 * @param {Child[]} value
 */
export function fact(name, ...value) {
  return el("tr", {}, el("th", {}, name), el("td", {}, ...value));
}

/**
 * @param {number} status
 * @param {string} label
 */
export function badge(status, label = STATUS_NAMES[status]) {
  const name = STATUS_NAMES[status];
  return el(
    "span",
    { class: `state ${name}`, role: "img", "aria-label": label || name },
    icon(name),
    label,
  );
}

/**
 * @param {Model} model
 * @param {number} uid
 */
export function nodeLink({ tree }, uid) {
  const { name, id, place } = tree.node(uid);
  return el("button", { "data-node": String(uid), title: short(place) }, name || id);
}

/**
 * A file and a line. The tooltip adds the folders.
 * @param {string} place
 */
export function placeText(place) {
  return el("span", { class: "place muted", title: place }, el("bdi", {}, short(place)));
}

/**
 * Links to the first few of these nodes.
 * @param {Model} model
 * @param {number[]} uids
 * @param {number} most
 * @returns {Child[]}
 */
export function nodeLinks(model, uids, most = FEW) {
  return [
    ...uids.slice(0, most).flatMap((uid, i) => [i > 0 && ", ", nodeLink(model, uid)]),
    uids.length > most && ` and ${counted(uids.length - most)} more`,
  ];
}

/**
 * @param {Model} model
 * @param {number} key
 */
export function keyLink(model, key) {
  const pressed = String(key === model.key);
  const attributes = { class: "key", "data-key": String(key), "aria-pressed": pressed };
  return el("button", attributes, model.replay.keys[key]);
}

/**
 * @param {Model} model
 * @param {number} frame
 */
export function frameLink({ replay, tree }, frame) {
  const tick = replay.ticks[frame];
  const words = tick ? `${tree.unit} ${counted(tick)}` : "the end";
  return el("button", { class: "when", "data-frame": String(frame) }, words);
}
