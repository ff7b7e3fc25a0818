// Text reaches the page only as text nodes and attribute values, never as markup.

/** Strokes on a grid of 16 by 16. */
export const ICONS = {
  sequence: "M2 8h12M10 4l4 4-4 4",
  fallback: "M5 5.5a3 3 0 1 1 4.6 2.5C8.6 8.6 8 9.2 8 10.3M8 13.3v.1",
  parallel: "M2 4.5h12M11.5 2 14 4.5 11.5 7M2 11.5h12M11.5 9l2.5 2.5-2.5 2.5",
  control: "M2 8h5M7 8c3 0 2-4.5 7-4.5M7 8c3 0 2 4.5 7 4.5",
  decorator: "M8 2l6 6-6 6-6-6z",
  subtree: "M2.5 2.5h8v8h-8zM13.5 5.5v8h-8",
  action: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  condition:
    "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8M8 6.5a1.5 1.5 0 1 0 .01 0",
  idle: "",
  running: "M6 4.5 11.5 8 6 11.5z",
  success: "M4 8.5 7 11.5l5-6.5",
  failure: "M5 5l6 6M11 5l-6 6",
  skipped: "M4 5l3 3-3 3M9 5l3 3-3 3",
  halted: "M5.5 5.5h5v5h-5z",
  error: "M8 4v5M8 12v.1",
  waiting: "M6 5v6M10 5v6",
  stopping: "M5 4.5h6l-6 7h6L5 4.5",
  stuck: "M4.5 8h7",
  asleep: "M5 5h6l-6 6h6",
  first: "M4 3v10M12 3.5 7 8l5 4.5",
  previous: "M10.5 3.5 5.5 8l5 4.5",
  next: "M5.5 3.5l5 4.5-5 4.5",
  last: "M12 3v10M4 3.5 9 8l-5 4.5",
  earlierChange: "M8 3.5 3 8l5 4.5M13 3.5 8 8l5 4.5",
  laterChange: "M8 3.5 13 8l-5 4.5M3 3.5 8 8l-5 4.5",
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  fold: "M5 2l3 3 3-3M5 14l3-3 3 3M2.5 8h11",
  unfold: "M5 5l3-3 3 3M5 11l3 3 3-3M2.5 8h11",
  turn: "M13.5 8A5.5 5.5 0 1 1 11.5 3.8M12 1v3.3H8.7",
  theme: "M8 2a6 6 0 1 0 6 7.5A5 5 0 0 1 8 2",
  keys: "M1.5 4h13v8h-13zM5 9.5h6M4.5 6.7v.1M8 6.7v.1M11.5 6.7v.1",
};

/** @typedef {keyof typeof ICONS} IconName */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, children);
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Screen readers announce these whenever they are set, so they are set only when they change.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {IconName} name */
export function icon(name) {
  const svg = d3.create("svg").attr("class", `icon ${name}`).attr("viewBox", "0 0 16 16");
  svg.attr("aria-hidden", true).append("path").attr("d", ICONS[name]);
  return /** @type {SVGSVGElement} */ (svg.node());
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  const button = el("button", { id: name, title: label, "aria-label": label }, icon(name));
  button.addEventListener("click", action);
  return button;
}

const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas", {}).getContext("2d"));

/** The faces of diagram.css. */
export const Font = { TITLE: "600 13px", DETAIL: "11px", CHIP: "600 10px" };

/**
 * @param {string} text
 * @param {string} font
 */
export function widthOf(text, font) {
  ruler.font = `${font} -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif`;
  return ruler.measureText(text).width;
}

/**
 * As much of a text as fits a width.
 * @param {string} text
 * @param {string} font
 * @param {number} width
 */
export function clipped(text, font, width) {
  if (widthOf(text, font) <= width) return text;
  const letters = [...text.slice(0, 200)];
  const start = (/** @type {number} */ count) => `${letters.slice(0, count).join("").trimEnd()}…`;
  const widths = d3.bisector((/** @type {number} */ count) => widthOf(start(count), font));
  return start(widths.right(d3.range(1, letters.length), width));
}

/**
 * A name on one line, or on two that part between its words, be they CamelCase or spaced.
 * @param {string} text
 * @param {string} font
 * @param {number} width
 */
export function wrapped(text, font, width) {
  if (widthOf(text, font) <= width) return [text];
  const words = text
    .slice(0, 200)
    .split(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=[-_ /.])/u);
  const ways = words.map((_, at) => [words.slice(0, at).join(""), words.slice(at).join("")]);
  const lines = d3.least(ways, (way) => d3.max(way, (line) => widthOf(line, font))) ?? [];
  return lines.filter(Boolean).map((line) => clipped(line, font, width));
}
