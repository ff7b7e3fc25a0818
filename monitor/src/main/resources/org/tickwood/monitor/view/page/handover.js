// What the panel says of actions that take over from one another.

/** @import { Child } from "#page/dom.js" */
/** @import { Model } from "#page/model.js" */
import { el } from "#page/dom.js";
import { badge, frameLink, list, nodeLink, nodeLinks } from "#page/parts.js";
import { Status, Stop } from "#page/records.js";
import { sortable } from "#page/words.js";

/** An action commands what it claims until it has stopped. */
const HOLDING = [Status.RUNNING, Status.STOPPING, Status.STUCK];

/**
 * The stops of the shown tick, and the actions that they held back.
 * @param {Model} model
 * @returns {Child[][]}
 */
export function stopLines(model) {
  const { stops, waits } = model.story;
  return [
    ...[...stops].map(([action, stage]) => stopLine(model, action, stage)),
    ...[...waits].map(([action, stopping]) => waitLine(model, action, stopping)),
  ];
}

/**
 * @param {Model} model
 * @param {number} action
 * @param {number} stage
 */
function stopLine(model, action, stage) {
  const link = nodeLink(model, action);
  if (stage === Stop.ENDED) return [badge(Status.HALTED, ""), link, " has stopped"];
  const { status, halt } = model.state.of(action);
  const since = halt && halt.frame < model.frame ? [" since ", frameLink(model, halt.frame)] : [];
  return status === Status.STUCK
    ? [badge(status, ""), link, " is stuck: it has been stopping", ...since, ", past its _stop_ms"]
    : [badge(Status.STOPPING, ""), link, " is stopping", ...since];
}

/**
 * @param {Model} model
 * @param {number} action
 * @param {number} stopping
 */
function waitLine(model, action, stopping) {
  const { tree, state } = model;
  const shared = tree.node(action).claims.filter((it) => tree.node(stopping).claims.includes(it));
  const hasFailed = state.current(action) === Status.FAILURE;
  return [
    badge(hasFailed ? Status.FAILURE : Status.WAITING, ""),
    nodeLink(model, action),
    hasFailed ? " failed without a call, because " : " waits until ",
    nodeLink(model, stopping),
    hasFailed ? " is stuck" : " has stopped",
    shared.length > 0 && `; both claim ${shared.join(", ")}`,
  ];
}

/**
 * Who commands each claim in the shown tick, who waits for it, and who else has it.
 * @param {Model} model
 */
export function claims(model) {
  const { tree, state } = model;
  const row = (/** @type {string} */ claim) => {
    const all = tree.claimants.get(claim) ?? [];
    const having = (/** @type {number} */ status) =>
      all.filter((it) => state.current(it) === status);
    const busy = [...HOLDING, Status.WAITING].filter((status) => having(status).length);
    const lines = busy.map((status) =>
      el("p", {}, badge(status), " ", ...nodeLinks(model, having(status))),
    );
    const others = all.filter((uid) => !busy.includes(state.current(uid)));
    const intro = lines.length
      ? "also claimed by "
      : model.frame < 0
        ? "claimed by "
        : "free; claimed by ";
    const rest =
      others.length > 0 && el("p", { class: "muted" }, intro, ...nodeLinks(model, others));
    return el("tr", {}, el("th", {}, claim), el("td", {}, ...lines, rest));
  };
  return list("Claims", d3.sort(tree.claimants.keys(), sortable), row, "facts");
}
