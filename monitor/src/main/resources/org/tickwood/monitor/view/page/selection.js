// The panel's section on the selected node.

/** @import { Model } from "#page/model.js" */
import { el } from "#page/dom.js";
import { haltReason } from "#page/events.js";
import { findingItem } from "#page/findings.js";
import { badge, fact, frameLink, nodeLinks, PAGE, placeText } from "#page/parts.js";
import { portTable } from "#page/ports.js";
import { Status } from "#page/records.js";
import { counted, SKIP_REASONS } from "#page/words.js";

/** @param {Model} model */
export function selection(model) {
  const { tree, selected: uid } = model;
  if (!uid) return null;
  const node = tree.node(uid);
  const sort = [node.kind, node.category.toLowerCase(), node.name !== node.id && node.id];
  const about = sort.filter(Boolean).join(" ");
  const content = [
    el("h2", {}, node.name),
    el("p", { class: "muted" }, about, node.place && " at ", placeText(node.place)),
    el(
      "table",
      { class: "facts" },
      ...history(model, uid),
      node.claims.length > 0 && fact("Claims", node.claims.join(", ")),
      ...watch(model, uid),
    ),
    portTable(model, uid),
    ...tree.findingsOf[uid].slice(0, PAGE).map((finding) => findingItem(model, finding, true)),
  ];
  return { title: "Selected node", content };
}

/**
 * What the node has done up to this tick.
 * @param {Model} model
 * @param {number} uid
 */
function history(model, uid) {
  const { status, frame, skip, evaluated, skipped, halt } = model.state.of(uid);
  return [
    status !== Status.IDLE && fact("Status", badge(status), " in ", frameLink(model, frame)),
    status !== Status.IDLE && skip > 0 && fact("Not evaluated", SKIP_REASONS[skip]),
    evaluated + skipped > 0 &&
      fact("So far", `${counted(evaluated)} evaluated, ${counted(skipped)} skipped`),
    halt && lastHalt(model, uid, halt.frame),
  ];
}

/**
 * @param {Model} model
 * @param {number} uid
 * @param {number} frame
 */
function lastHalt(model, uid, frame) {
  const story = frame === model.frame ? model.story : model.replay.at(frame);
  const halt = story.halts.findLast((each) => each.node === uid);
  return halt && fact("Last halt", frameLink(model, frame), ": ", ...haltReason(model, halt, true));
}

/**
 * @param {Model} model
 * @param {number} uid
 */
function watch(model, uid) {
  const watch = model.tree.watches.get(uid);
  if (!watch) return [];
  const work = model.tree.actionsIn(watch.work);
  const reactions = model.tree.actionsIn(watch.reactions);
  return [
    fact("Guards", ...(work.length ? nodeLinks(model, work) : ["nothing"])),
    reactions.length > 0 && fact("Reactions", ...nodeLinks(model, reactions)),
    work.length > 0 && fact("Watches", watch.proved ? "in every run" : "not proved"),
  ];
}
