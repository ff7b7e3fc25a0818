/** @import { Model } from "#page/model.js" */
/** @import { Player } from "#page/player.js" */
/** @import { Runs } from "#page/runs.js" */
import { addressOfRun, askedRun, reload, rewrite } from "#page/navigation.js";

/** Browsers refuse a page that rewrites its address more often than a few times a second. */
const REST_MILLIS = 350;
/** The tick of what came after the last tick. */
const END = "end";

/** @typedef {Record<"proof" | "tick" | "node" | "key", string>} Place empty if not chosen */

/**
 * Keeps the address and the page in step, as in `?run=5e1f.2#tick=40&node=7&key=path`. Each jump is
 * an entry in the browser's history, and a series of small steps is one entry.
 */
export class Address {
  /** Whether the run that was asked for has gone. It holds until the reader's next move. */
  hasMissed = false;

  /** @type {Place} */
  #place = { proof: "", tick: "", node: "", key: "" };
  /** The ID by which the address names the run, if it does. */
  #runId = "";
  /** @type {Runs["shown"]} */
  #run;
  #frame = -1;
  #followed = false;
  #isInSeries = false;
  #timer = 0;

  /**
   * @param {Model} model
   * @param {Runs} runs
   * @param {Player} player
   */
  constructor(model, runs, player) {
    this.model = model;
    this.runs = runs;
    this.player = player;
    this.#read();
    // Unlike hashchange, this also comes between two entries that name different runs.
    addEventListener("popstate", () => this.#read());
    model.onChange(() => this.#follow());
  }

  #read() {
    const { model, runs } = this;
    const asked = askedRun();
    const run = runs.withId(asked) ?? runs.newest;
    this.#stopWaiting();
    if (run && run !== runs.shown) {
      if (run.replay?.tree !== model.tree) return reload();
      runs.choose(run);
    }
    // The same tick of another run is another moment.
    this.hasMissed = Boolean(asked) && asked !== run?.id;
    const link = new URLSearchParams(this.hasMissed ? "" : location.hash.slice(1));
    this.#goTo(link);

    this.#isInSeries = false;
    this.#place = this.#shown();
    this.#runId = this.#idToName(this.#place);
    this.#run = runs.shown;
    this.#frame = model.frame;
    this.#followed = model.follows;
    // What was asked for may not be in this trace, and the address must say what is shown.
    if (asked || Object.keys(this.#place).some((name) => link.has(name))) this.#replace();
  }

  /** @param {URLSearchParams} link */
  #goTo(link) {
    const { model } = this;
    this.player.show(Number(link.get("proof")));
    model.playing = false;
    const { replay, tree } = model;
    const tick = link.get("tick") ?? "";
    if (tick === END) model.seek(replay.length - 1);
    else if (/^\d+$/.test(tick)) model.seek(replay.frameOf(Number(tick)));
    else model.seek(Infinity);
    const node = Number(link.get("node"));
    model.select(tree.node(node) ? node : 0);
    model.key = replay.keys.indexOf(link.get("key") ?? "");
  }

  /** @returns {Place} */
  #shown() {
    const { replay, frame, follows, isLive, proof, selected, key } = this.model;
    const mayGoOn = isLive || (!proof && this.runs.shown?.hasClock);
    const hasTick = frame >= 0 && !(follows && mayGoOn);
    return {
      proof: String(this.player.number || ""),
      tick: hasTick ? String(replay.ticks[frame] || END) : "",
      node: selected ? String(selected) : "",
      key: replay.keys[key] ?? "",
    };
  }

  /**
   * A tick of a live tree names its run, since a later one may have begun when the address is used.
   * @param {Place} place
   */
  #idToName({ tick }) {
    const { shown, newest, wanted } = this.runs;
    const isNewest = shown === newest || (wanted === newest && this.model.follows);
    return shown && (!isNewest || (tick && shown.hasClock)) ? shown.id : "";
  }

  #follow() {
    const { frame, follows, playing, glides } = this.model;
    const [before, now] = [this.#place, this.#shown()];
    const runId = this.#idToName(now);
    const isSameRun = this.runs.shown === this.#run || runId === this.#runId;
    const isNear = playing || Math.abs(frame - this.#frame) <= 1;
    // A run that ends or starts while the page follows it is no move of the reader's.
    const isCarried = follows && this.#followed;
    this.#run = this.runs.shown;
    this.#frame = frame;
    this.#followed = follows;
    const isSameChoice =
      isSameRun && now.proof === before.proof && now.node === before.node && now.key === before.key;
    if (isSameChoice && now.tick === before.tick) {
      if (runId !== this.#runId) this.#write(now, runId, "replaceState");
      return;
    }

    this.hasMissed = false;
    const isStep = glides || (isSameChoice && isNear);
    if ((isStep && this.#isInSeries) || (isSameChoice && isCarried)) {
      this.#place = now;
      this.#runId = runId;
      this.#timer ||= setTimeout(() => this.#replace(), REST_MILLIS);
    } else {
      if (this.#timer) this.#replace();
      this.#write(now, runId, "pushState");
    }
    this.#isInSeries = isStep;
  }

  #replace() {
    this.#write(this.#place, this.#runId, "replaceState");
  }

  /**
   * @param {Place} place
   * @param {string} runId
   * @param {"pushState" | "replaceState"} how
   */
  #write(place, runId, how) {
    this.#stopWaiting();
    this.#place = place;
    this.#runId = runId;
    rewrite(this.#url(), how);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Keeps whatever else the address holds. */
  #url() {
    const url = addressOfRun(this.#runId);
    const link = new URLSearchParams(location.hash.slice(1));
    for (const [name, value] of Object.entries(this.#place)) {
      link.delete(name);
      if (value) link.append(name, value);
    }
    url.hash = String(link);
    return url;
  }
}
