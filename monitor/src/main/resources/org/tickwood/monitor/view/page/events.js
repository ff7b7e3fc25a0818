// The panel's sections on what happened in the shown tick.

/** @import { Child } from "#page/dom.js" */
/** @import { Model } from "#page/model.js" */
/** @import { Story } from "#page/story.js" */
import { el } from "#page/dom.js";
import { stopLines } from "#page/handover.js";
import { badge, list, nodeLink, nodeLinks } from "#page/parts.js";
import { Status } from "#page/records.js";
import {
  ANSWERS,
  counted,
  detail,
  HALT_REASONS,
  plural,
  portsText,
  SKIP_REASONS,
  seconds,
} from "#page/words.js";

const MOST_CAUSES = 3;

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
    // The branches above a halted action would only say the same again.
    const reason = haltReason(model, halt, model.tree.children[halt.node].length === 0);
    lines.push([badge(Status.HALTED, ""), nodeLink(model, halt.node), " ", ...reason]);
  }
  lines.push(...stopLines(model), ...failureLines(model));
  for (const { node, status, nanos } of jobs) {
    const time = ` off the tick thread, in ${(nanos / 1e6).toFixed(1)} ms`;
    lines.push([badge(status), " ", nodeLink(model, node), time]);
  }
  lines.push(...sleepLines(model));
  return list(`In this ${unit}`, lines, (line) => el("p", { class: "line" }, ...line));
}

/**
 * An action that is tried again in the same tick no longer shows its failure on its card.
 * @param {Model} model
 * @returns {Child[][]}
 */
function failureLines(model) {
  const failed = model.story.visits.filter(
    ({ node, status }) => status === Status.FAILURE && model.tree.isAction(node),
  );
  const uids = [...new Set(failed.map((visit) => visit.node))];
  return uids.length ? [[badge(Status.FAILURE, ""), ...nodeLinks(model, uids), " failed"]] : [];
}

/**
 * @param {Model} model
 * @returns {Child[][]}
 */
function sleepLines({ replay, frame }) {
  const alarm = replay.summary.sleeps.get(frame);
  if (alarm === undefined) return [];
  const plan = alarm ? `for ${seconds(alarm)} at most` : "until something wakes it";
  const slept = replay.nanos[frame + 1] - replay.nanos[frame];
  const span = replay.ticks[frame + 1] ? `for ${seconds(slept)}` : plan;
  return [[badge(Status.ASLEEP), ` after this tick, ${span}`]];
}

/** @param {Model} model */
export function visits(model) {
  const { tree, story } = model;
  const title = tree.outline.changesOnly ? "Changed" : "Visited";
  return list(title, story.visits, ({ node, status, skip }) => {
    const shown = status === Status.RUNNING && story.waits.has(node) ? Status.WAITING : status;
    const line = el("p", { class: "line visit" }, badge(shown, ""), nodeLink(model, node));
    line.style.paddingLeft = `${Math.min(tree.depth[node] - 1, 14) * 9}px`;
    const aside = skip ? SKIP_REASONS[skip] : detail(tree.node(node));
    line.append(el("span", { class: "muted" }, ` ${aside}`));
    return line;
  });
}

/**
 * @param {Model} model
 * @param {Story["halts"][number]} halt
 * @param {boolean} inFull whether to go on to the condition behind it
 * @returns {Child[]}
 */
export function haltReason(model, { cause, by, because }, inFull) {
  const phrase = HALT_REASONS[cause];
  if (!/(by|of)$/.test(phrase)) return [phrase];
  const halter = [`${phrase} `, by ? nodeLink(model, by) : "the host"];
  if (!inFull) return halter;
  const script = phrase.includes("_while") && model.tree.node(by)?.attributes._while;
  if (script) return [...halter, ", because ", el("code", {}, script), " became false"];
  const answers = because.slice(-MOST_CAUSES).flatMap(({ node, status }, index) => {
    // A tree often asks one condition in several places, with other ports.
    const ports = portsText(model.tree.node(node));
    const what = ports ? [" (", el("code", {}, ports), ")"] : [];
    return [index ? " and " : ", because ", nodeLink(model, node), ...what, ` ${ANSWERS[status]}`];
  });
  const more = because.length - MOST_CAUSES;
  return [...halter, ...answers, more > 0 && `, after ${counted(more)} more`];
}
