/** @import { Model } from "#page/model.js" */
/** @import { Player } from "#page/player.js" */

/** Browsers refuse a page that rewrites its address more often than a few times a second. */
const REST_MILLIS = 350;
/** The tick of what came after the last tick. */
const END = "end";

/** @typedef {Record<"proof" | "tick" | "node" | "key", string>} Place empty if not chosen */

/**
 * Keeps the address and the page in step, as in `#tick=40&node=7&key=path`. Each jump is an entry
 * in the browser's history, and a series of small steps is one entry.
 */
export class Address {
  /** @type {Place} */
  #place = { proof: "", tick: "", node: "", key: "" };
  #frame = -1;
  #followed = false;
  #isInSeries = false;
  #timer = 0;

  /**
   * @param {Model} model
   * @param {Player} player
   */
  constructor(model, player) {
    this.model = model;
    this.player = player;
    this.#read();
    addEventListener("hashchange", () => this.#read());
    model.onChange(() => this.#follow());
  }

  #read() {
    const { model } = this;
    const link = new URLSearchParams(location.hash.slice(1));
    this.player.show(Number(link.get("proof")));
    const { replay, tree } = model;
    const tick = link.get("tick") ?? "";
    if (tick === END) model.seek(replay.length - 1);
    else if (/^\d+$/.test(tick)) model.seek(replay.frameOf(Number(tick)));
    else model.seek(Infinity);
    const node = Number(link.get("node"));
    model.select(tree.node(node) ? node : 0);
    model.key = replay.keys.indexOf(link.get("key") ?? "");

    this.#stopWaiting();
    this.#isInSeries = false;
    this.#place = this.#shown();
    this.#frame = model.frame;
    this.#followed = model.follows;
    // What was asked for may not be in this trace, and the address must say what is shown.
    if (Object.keys(this.#place).some((name) => link.has(name))) this.#replace();
  }

  /** @returns {Place} */
  #shown() {
    const { replay, frame, follows, isLive, selected, key } = this.model;
    const hasTick = frame >= 0 && !(follows && isLive);
    return {
      proof: String(this.player.number || ""),
      tick: hasTick ? String(replay.ticks[frame] || END) : "",
      node: selected ? String(selected) : "",
      key: replay.keys[key] ?? "",
    };
  }

  #follow() {
    const { frame, follows, playing, glides } = this.model;
    const [before, now] = [this.#place, this.#shown()];
    const isNear = playing || Math.abs(frame - this.#frame) <= 1;
    // A run that ends or starts while the page follows it is no move of the reader's.
    const isCarried = follows && this.#followed;
    this.#frame = frame;
    this.#followed = follows;
    const isSameChoice =
      now.proof === before.proof && now.node === before.node && now.key === before.key;
    if (isSameChoice && now.tick === before.tick) return;

    const isStep = glides || (isSameChoice && isNear);
    if ((isStep && this.#isInSeries) || (isSameChoice && isCarried)) {
      this.#place = now;
      this.#timer ||= setTimeout(() => this.#replace(), REST_MILLIS);
    } else {
      if (this.#timer) this.#replace();
      this.#place = now;
      history.pushState(null, "", this.#url());
    }
    this.#isInSeries = isStep;
  }

  #replace() {
    this.#stopWaiting();
    history.replaceState(null, "", this.#url());
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Keeps whatever else the address holds. */
  #url() {
    const url = new URL(location.href);
    const link = new URLSearchParams(url.hash.slice(1));
    for (const [name, value] of Object.entries(this.#place)) {
      link.delete(name);
      if (value) link.append(name, value);
    }
    url.hash = String(link);
    return url;
  }
}
