/** @import { Card, Layout } from "#page/layout.js" */
/** @import { Model } from "#page/model.js" */
import { clipped, Font, ICONS, widthOf } from "#page/dom.js";
import { HEIGHT, INDENT, LINE, MARGINS } from "#page/layout.js";
import { Status } from "#page/records.js";
import { SEVERITIES } from "#page/tree.js";
import { counted, detail, isCondition, plural, STATUS_NAMES, symbol } from "#page/words.js";

/** @typedef {d3.Selection<SVGGElement, unknown, null, undefined>} Group */

/**
 * Draws the parts of a card that stay the same until the tree is laid out again.
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 * @param {Layout} layout
 */
export function build(group, card, model, layout) {
  const { uid, width, height, lines } = card;
  const node = model.tree.node(uid);
  const radius = isCondition(node) ? HEIGHT / 2 : 7;
  const second = detail(node);
  group
    .attr("id", `node-${uid}`)
    .attr("role", "treeitem")
    .attr("aria-level", model.tree.depth[uid])
    .attr("transform", `translate(${card.x},${card.y})`)
    .on("click", () => model.select(uid))
    .on("dblclick", () => model.setFolded(uid, !model.folded.has(uid)));
  group.append("title").text(second ? `${node.name}\n${second}` : node.name);
  box(group, "ring", -4, -4, width + 8, height + 8).attr("rx", radius + 4);
  if (model.folded.has(uid)) box(group, "body", 4, 4, width, height).attr("rx", radius);
  box(group, "body", 0, 0, width, height).attr("rx", radius);
  group
    .append("path")
    .attr("class", "symbol")
    .attr("transform", `translate(13,${height / 2 - 8})`)
    .attr("d", ICONS[symbol(node)]);
  const top = (height - LINE * (lines.length + (second ? 1 : 0))) / 2 + 12;
  lines.forEach((line, index) => {
    text(group, "name", INDENT, top + index * LINE, line);
  });
  const ports = clipped(second, Font.DETAIL, width - MARGINS);
  if (ports) text(group, "detail", INDENT, top + lines.length * LINE - 1, ports);

  const status = group.append("g").attr("class", "status");
  status.attr("transform", `translate(-8,${height / 2 - 8})`);
  status.append("circle").attr("cx", 8).attr("cy", 8).attr("r", 9);
  status.append("path");
  if (isCondition(node)) group.append("g").attr("class", "tally");
  buildBadge(group, card, model);
  if (model.tree.children[uid].length) buildKnob(group, card, model, layout);
}

/**
 * Draws what changes from tick to tick.
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 * @param {Set<number>} marked
 */
export function paint(group, { uid }, model, marked) {
  const node = model.tree.node(uid);
  const { status, skip, evaluated, skipped } = model.state.of(uid);
  const now = model.state.current(uid);
  const isEarlier = now === Status.IDLE && status !== Status.IDLE;
  const isSpared = now !== Status.IDLE && skip > 0;
  const classes = [
    "card",
    node.category.toLowerCase(),
    STATUS_NAMES[status],
    isEarlier && "earlier",
    isSpared && "spared",
    uid === model.selected && "selected",
    marked.has(uid) && "marked",
    marked.size > 0 && !marked.has(uid) && "dimmed",
  ];
  const hasCounts = isCondition(node);
  const tally = [
    node.kind,
    hasCounts && evaluated + skipped > 0 && `${counted(evaluated)} evaluated`,
    hasCounts && skipped > 0 && `${counted(skipped)} skipped`,
  ].filter(Boolean);
  const findings = model.tree.findingsOf[uid].length;
  const label = [node.name, node.category, STATUS_NAMES[now], ...tally];
  group
    .attr("class", classes.filter(Boolean).join(" "))
    .attr("aria-selected", uid === model.selected)
    .attr("aria-label", [...label, ...(findings ? [plural(findings, "finding")] : [])].join(", "));
  group.select(".status path").attr("d", ICONS[STATUS_NAMES[status]]);

  /** @type {Group} */
  const chip = group.select(".tally");
  if (!chip.empty() && chip.text() !== tally.join(" · ")) {
    chip.attr("data-kind", node.kind).selectChildren().remove();
    if (tally.length) pill(chip, tally.join(" · "), 14, -10, 0);
  }
}

/**
 * A folded card also bears the findings of all that it hides.
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 */
function buildBadge(group, { uid, width, height }, model) {
  const end = model.folded.has(uid) ? model.tree.last[uid] : uid;
  const findings = model.tree.findingsOf.slice(uid, end + 1).flat();
  const worst = SEVERITIES.find((severity) => findings.some((each) => each.severity === severity));
  if (!worst) return;
  const count = findings.filter((each) => each.severity === worst).length;
  const isCrowded = !group.select(".tally").empty();
  const badge = group.append("g").attr("class", `badge is-${worst}`);
  pill(badge, plural(count, worst), width - 8, isCrowded ? height - 5 : -10, 1);
}

/**
 * @param {Group} group
 * @param {Card} card
 * @param {Model} model
 * @param {Layout} layout
 */
function buildKnob(group, card, model, layout) {
  const isFolded = model.folded.has(card.uid);
  const [x, y] = layout.outlet({ ...card, x: 0, y: 0 });
  const knob = group.attr("aria-expanded", !isFolded).append("g");
  knob.attr("class", isFolded ? "knob closed" : "knob").on("click", (event) => {
    event.stopPropagation();
    model.setFolded(card.uid, !isFolded);
  });
  const label = isFolded ? `+${counted(model.tree.last[card.uid] - card.uid)}` : "−";
  const isAside = isFolded && layout.sideways;
  pill(knob, label, isAside ? x - 5 : x, y - 7, isAside ? 0 : 0.5);
}

/**
 * @param {Group} group
 * @param {string} label
 * @param {number} x
 * @param {number} y
 * @param {number} anchor how much of the pill lies left of x
 */
function pill(group, label, x, y, anchor) {
  const width = Math.max(widthOf(label, Font.CHIP) + 10, 14);
  box(group, "pill", x - anchor * width, y, width, 14).attr("rx", 7);
  text(group, "chip", x + (0.5 - anchor) * width, y + 10.5, label);
}

/**
 * @param {Group} group
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function box(group, name, x, y, width, height) {
  const rect = group.append("rect").attr("class", name);
  return rect.attr("x", x).attr("y", y).attr("width", width).attr("height", height);
}

/**
 * @param {Group} group
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {string} content
 */
export function text(group, name, x, y, content) {
  group.append("text").attr("class", name).attr("x", x).attr("y", y).text(content);
}
