// The panel's sections on what happened in the shown tick.

/** @import { Child } from "#page/dom.js" */
/** @import { Model } from "#page/model.js" */
import { el } from "#page/dom.js";
import { badge, list, nodeLink } from "#page/parts.js";
import { Status } from "#page/records.js";
import { detail, HALT_REASONS, plural, SKIP_REASONS } from "#page/words.js";

/** @param {Model} model */
export function events(model) {
  const { gap, failure, halts, jobs } = model.story;
  const { unit } = model.tree;
  const lost = gap ? `${plural(gap, unit)} before this one` : "Some writes";
  /** @type {Child[][]} */
  const lines = [];
  if (gap !== null) lines.push([badge(Status.ERROR, "gap"), ` ${lost} not in the trace`]);
  if (failure) {
    const message = el("code", { class: "block" }, failure.message);
    const node = failure.node > 0 && nodeLink(model, failure.node);
    lines.push([badge(Status.ERROR), " ", node, message]);
  }
  for (const halt of halts) {
    const reason = haltReason(model, halt);
    lines.push([badge(Status.HALTED, ""), nodeLink(model, halt.node), " ", ...reason]);
  }
  for (const { node, status, nanos } of jobs) {
    const time = ` off the tick thread, in ${(nanos / 1e6).toFixed(1)} ms`;
    lines.push([badge(status), " ", nodeLink(model, node), time]);
  }
  return list(`In this ${unit}`, lines, (line) => el("p", { class: "line" }, ...line));
}

/** @param {Model} model */
export function visits(model) {
  const { tree, story } = model;
  const title = tree.outline.changesOnly ? "Changed" : "Visited";
  return list(title, story.visits, ({ node, status, skip }) => {
    const line = el("p", { class: "line visit" }, badge(status, ""), nodeLink(model, node));
    line.style.paddingLeft = `${Math.min(tree.depth[node] - 1, 14) * 9}px`;
    const aside = skip ? SKIP_REASONS[skip] : detail(tree.node(node));
    line.append(el("span", { class: "muted" }, ` ${aside}`));
    return line;
  });
}

/**
 * @param {Model} model
 * @param {{ cause: number, by: number }} halt
 */
export function haltReason(model, { cause, by }) {
  const phrase = HALT_REASONS[cause];
  if (!/(by|of)$/.test(phrase)) return [phrase];
  return [`${phrase} `, by ? nodeLink(model, by) : "the host"];
}
