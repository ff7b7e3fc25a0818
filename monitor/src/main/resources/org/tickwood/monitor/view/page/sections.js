/** @import { Child } from "#page/dom.js" */
/** @import { Model } from "#page/model.js" */
/** @import { Finding, Value } from "#page/records.js" */
/** @import { Entry } from "#page/state.js" */
/** @import { Snapshot } from "#page/story.js" */
import { el, icon } from "#page/dom.js";
import { Status } from "#page/records.js";
import {
  counted,
  detail,
  HALT_REASONS,
  plural,
  SKIP_REASONS,
  STATUS_NAMES,
  valueText,
  verdict,
} from "#page/words.js";

const PAGE = 100;
const FEW = 12;

/** What the panel says. Each section is null when it has nothing to say. */
export class Sections {
  /** @type {Map<string, number>} */
  #lengths = new Map();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.tree = model.tree;
    this.unit = model.tree.outline.changesOnly ? "step" : "tick";
  }

  /** @param {string} list */
  showMore(list) {
    this.#lengths.set(list, 4 * (this.#lengths.get(list) ?? PAGE));
  }

  selection() {
    const uid = this.model.selected;
    if (!uid) return null;
    const node = this.tree.node(uid);
    const { status, frame, skip, evaluated, skipped, halt } = this.model.state.of(uid);
    const sort = [node.kind, node.category.toLowerCase(), node.name !== node.id && node.id];
    const keys = [...new Set([...node.reads, ...node.writes])];
    const facts = [
      status !== Status.IDLE && fact("Status", badge(status), " in ", this.#when(frame)),
      status !== Status.IDLE && skip > 0 && fact("Not evaluated", SKIP_REASONS[skip]),
      evaluated + skipped > 0 &&
        fact("So far", `${counted(evaluated)} evaluated, ${counted(skipped)} skipped`),
      halt && fact("Last halt", ...this.#reason(halt), " in ", this.#when(halt.frame)),
      ...this.#watch(uid),
      ...Object.entries(node.attributes).map(([name, value]) => fact(name, el("code", {}, value))),
    ];
    const content = [
      el("h2", {}, node.name),
      el(
        "p",
        { class: "muted" },
        [sort.filter(Boolean).join(" "), short(node.place)].filter(Boolean).join(" · "),
      ),
      el("table", { class: "facts" }, ...facts),
      el("table", { class: "entries" }, ...this.#rows(keys)),
      ...this.tree.findingsOf[uid].slice(0, PAGE).map((finding) => this.#finding(finding, true)),
    ];
    return { title: "Selected node", content };
  }

  /** @param {number} uid */
  #watch(uid) {
    const watch = this.tree.watches.get(uid);
    if (!watch) return [];
    const work = this.tree.actionsIn(watch.work);
    const reactions = this.tree.actionsIn(watch.reactions);
    return [
      fact("Guards", ...(work.length ? this.#some(work) : ["nothing"])),
      reactions.length > 0 && fact("Reactions", ...this.#some(reactions)),
      work.length > 0 && fact("Watches", watch.proved ? "in every run" : "not proved"),
    ];
  }

  /**
   * Links to the first few of these nodes.
   * @param {number[]} uids
   * @returns {Child[]}
   */
  #some(uids) {
    return [
      ...uids.slice(0, FEW).flatMap((uid, i) => [i > 0 && ", ", this.#node(uid)]),
      uids.length > FEW && ` and ${counted(uids.length - FEW)} more`,
    ];
  }

  findings() {
    return this.#list("Findings", this.tree.findings, (each) => this.#finding(each, false));
  }

  shared() {
    if (this.model.story.snapshots.length) return null;
    return this.#list("Keys shared under a Parallel", this.tree.outline.conflicts, (conflict) => {
      const ends = (/** @type {string} */ verb, /** @type {number[]} */ uids) =>
        uids.length > 0 && el("p", { class: "muted" }, verb, ...this.#some(uids));
      const head = el("p", {}, this.#key(conflict.key), ` ${verdict(conflict)}`);
      return el(
        "div",
        { class: "item" },
        head,
        ends("written by ", conflict.writers),
        ends("read by ", conflict.readers),
      );
    });
  }

  events() {
    const { gap, failure, halts, jobs } = this.model.story;
    const lost = gap ? `${plural(gap, this.unit)} before this one` : "Some writes";
    /** @type {Child[][]} */
    const lines = [
      ...(gap === null ? [] : [[badge(Status.ERROR, "gap"), ` ${lost} not in the trace`]]),
      ...(failure
        ? [
            [
              badge(Status.ERROR),
              " ",
              failure.node > 0 && this.#node(failure.node),
              el("code", { class: "block" }, failure.message),
            ],
          ]
        : []),
      ...halts.map((halt) => [
        badge(Status.HALTED, ""),
        this.#node(halt.node),
        " ",
        ...this.#reason(halt),
      ]),
      ...jobs.map(({ node, status, nanos }) => [
        badge(status),
        " ",
        this.#node(node),
        ` off the tick thread, in ${(nanos / 1e6).toFixed(1)} ms`,
      ]),
    ];
    return this.#list(`In this ${this.unit}`, lines, (line) => el("p", { class: "line" }, ...line));
  }

  snapshots() {
    return this.#list("What each child saw", this.model.story.snapshots, (each) =>
      this.#snapshot(each),
    );
  }

  blackboard() {
    if (this.model.frame < 0) return null;
    const { keys } = this.model.replay;
    const written = d3.range(keys.length).filter((key) => this.model.state.entries[key]);
    written.sort((a, b) => keys[a].localeCompare(keys[b], "en", { numeric: true }));
    return this.#list("Blackboard", written, (key) => this.#rows([key])[0], "entries");
  }

  visits() {
    const title = this.tree.outline.changesOnly ? "Changed" : "Visited";
    return this.#list(title, this.model.story.visits, ({ node, status, skip }) => {
      const line = el("p", { class: "line visit" }, badge(status, ""), this.#node(node));
      line.style.paddingLeft = `${Math.min(this.tree.depth[node] - 1, 14) * 9}px`;
      const aside = skip ? SKIP_REASONS[skip] : detail(this.tree.node(node));
      line.append(el("span", { class: "muted" }, ` ${aside}`));
      return line;
    });
  }

  /**
   * @template T
   * @param {string} title
   * @param {T[]} items
   * @param {(item: T) => HTMLElement} draw
   * @param {string} [table] the class of the table, if the items are rows
   */
  #list(title, items, draw, table) {
    if (!items.length) return null;
    const drawn = items.slice(0, this.#lengths.get(title) ?? PAGE).map(draw);
    const hidden = items.length - drawn.length;
    const more =
      hidden > 0 && el("button", { "data-more": title }, `Show more of ${counted(hidden)}`);
    const content = table ? [el("table", { class: table }, ...drawn)] : drawn;
    return { title, count: items.length, content: [...content, more] };
  }

  /**
   * @param {Finding} finding
   * @param {boolean} isOpen whether its node is the selected one
   */
  #finding({ severity, rule, message, suggestion, place, nodes }, isOpen) {
    const where = nodes.length ? this.#node(nodes[0]) : short(place);
    return el(
      "div",
      { class: `item finding is-${severity}` },
      el(
        "p",
        {},
        el("strong", {}, severity),
        " ",
        el("span", { class: "muted" }, rule),
        " ",
        !isOpen && where,
      ),
      el("p", {}, message),
      suggestion && (isOpen || !nodes.length) && el("p", { class: "muted" }, suggestion),
    );
  }

  /** @param {Snapshot} snapshot */
  #snapshot({ conflict, before, writes, committed }) {
    const visited = new Set(this.model.story.visits.map((visit) => visit.node));
    const cell = (/** @type {Value | undefined} */ value) =>
      el("td", {}, value === undefined ? "–" : el("code", {}, valueText(value)));
    const children = this.tree.children[conflict.parallel].filter((child) => visited.has(child));
    const rows = children
      .slice(0, PAGE)
      .map((child) =>
        el("tr", {}, el("td", {}, this.#node(child)), cell(before), cell(writes.get(child))),
      );
    const result = el(
      "td",
      { colspan: "2" },
      conflict.merge ? `committed, by ${conflict.merge}` : "committed",
    );
    return el(
      "table",
      { class: "snapshot" },
      el(
        "tr",
        {},
        el("th", {}, this.#key(conflict.key)),
        el("th", {}, "saw"),
        el("th", {}, "wrote"),
      ),
      ...rows,
      el("tr", { class: "result" }, result, cell(committed)),
    );
  }

  /** @param {number[]} keys */
  #rows(keys) {
    return keys.flatMap((key) => {
      const entry = this.model.state.entries[key];
      if (!entry) return [];
      const isNew = entry.frame === this.model.frame;
      return el(
        "tr",
        { class: isNew ? "new" : "" },
        el("td", {}, this.#key(key)),
        el("td", {}, el("code", {}, valueText(entry.value))),
        el("td", { class: "muted" }, ...this.#origin(entry)),
      );
    });
  }

  /** @param {Entry} entry */
  #origin({ writer, tick, frame }) {
    if (frame < 0 && !tick) return ["from the start"];
    const when = frame < 0 ? `${this.unit} ${counted(tick)}` : this.#when(frame);
    if (this.tree.outline.changesOnly) return [when];
    return [writer ? this.#node(writer) : "the host", ", ", when];
  }

  /** @param {{ cause: number, by: number }} halt */
  #reason({ cause, by }) {
    const phrase = HALT_REASONS[cause];
    return /(by|of)$/.test(phrase) ? [`${phrase} `, by ? this.#node(by) : "the host"] : [phrase];
  }

  /** @param {number} frame */
  #when(frame) {
    const tick = this.model.replay.ticks[frame];
    const words = tick ? `${this.unit} ${counted(tick)}` : "the end";
    return el("button", { class: "when", "data-frame": String(frame) }, words);
  }

  /** @param {number} uid */
  #node(uid) {
    return el(
      "button",
      { "data-node": String(uid) },
      this.tree.node(uid).name || this.tree.node(uid).id,
    );
  }

  /** @param {number} key */
  #key(key) {
    const pressed = String(key === this.model.key);
    const attributes = { class: "key", "data-key": String(key), "aria-pressed": pressed };
    return el("button", attributes, this.model.replay.keys[key]);
  }
}

/**
 * @param {string} name
 * @param {Child[]} value
 */
function fact(name, ...value) {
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
 * A place without its folders.
 * @param {string} place
 */
export function short(place) {
  return place.replace(/.*[/\\]/, "");
}
