/** @import { Model } from "#page/model.js" */
/** @import { Replay } from "#page/replay.js" */
import { addressOfRun, askedRun, leaveFor } from "#page/navigation.js";
import { Run } from "#page/run.js";

/** What a tab may hold of the runs that it neither shows nor follows. */
const MOST_BYTES = 128 << 20;

/** The runs that this tab knows of, oldest first, and which of them it shows. */
export class Runs {
  /** @type {Run[]} */
  all = [];
  /** @type {Run | undefined} */
  shown;
  /** @type {Run | undefined} the run to show once it has been fetched */
  wanted;
  /** @type {Model | undefined} */
  model;

  /** @type {Replay | undefined} what the model was given, which may be an older part of the run */
  #given;
  /** The runs that a freshly loaded page would find. */
  #offer = { series: "", first: 0, last: 0 };
  /** Whether the reader was at the newest run when a later one began. */
  #isOvertaken = false;

  /** @param {(replay: Replay) => Model} open builds the page, for the first run that is shown */
  constructor(open) {
    this.open = open;
  }

  /** @param {string} wanted */
  withId(wanted) {
    return this.all.find(({ id }) => id === wanted);
  }

  get newest() {
    return this.all.at(-1);
  }

  /** Whether the reader is paused in ticks that the run itself has let go of. */
  get isBehind() {
    return this.#given !== this.shown?.replay;
  }

  /** Whether the page shows one of these runs, and not some other thing such as a proof. */
  get isOnStage() {
    return !this.model || this.model.replay === this.#given;
  }

  /** @param {Run} run */
  isOffered({ series, number }) {
    return series === this.#offer.series && number >= this.#offer.first;
  }

  /**
   * Takes note of the runs that can be fetched. A page that follows goes on to the newest.
   * @param {string} series
   * @param {number} first
   * @param {number} last
   */
  offer(series, first, last) {
    const known = series === this.#offer.series ? this.#offer.last : 0;
    const isAtNewest = (this.wanted ?? this.shown) === this.newest;
    this.#offer = { series, first, last };
    for (let number = Math.max(first, known + 1); number <= last; number++) {
      this.all.push(new Run(series, number));
    }
    if (!this.model) this.wanted = this.withId(askedRun()) ?? this.newest;
    else if (last > known) {
      this.#isOvertaken ||= isAtNewest;
      this.model.changed();
    }
    this.#forget();
  }

  /** @param {Run} run */
  choose(run) {
    this.wanted = run;
    this.#isOvertaken = false;
    this.update();
  }

  /** Brings the page up to date with what has been fetched. */
  update() {
    // Whether the reader follows shows only once a proof has left the stage.
    if (this.#isOvertaken && this.isOnStage) {
      if (this.model?.follows) this.wanted = this.newest;
      this.#isOvertaken = false;
    }
    const { wanted, shown, model } = this;
    if (wanted?.replay) this.#show(wanted, wanted.replay);
    else if (shown?.replay && this.isBehind && this.isOnStage && model?.follows) {
      this.#show(shown, shown.replay);
    }
  }

  /**
   * @param {Run} run
   * @param {Replay} replay
   */
  #show(run, replay) {
    const { model, shown } = this;
    if (run === this.wanted) this.wanted = undefined;
    if (model && shown && replay.tree !== model.tree) {
      const address = addressOfRun(run === this.newest ? "" : run.id);
      // Another tree needs a new page. A run that only this tab still has keeps the tab.
      if (this.isOffered(shown) || model.follows) leaveFor(address);
      else window.open(address);
      return;
    }
    this.shown = run;
    this.#given = replay;
    if (model) model.show(replay);
    else this.model = this.open(replay);
  }

  #forget() {
    let room = MOST_BYTES;
    for (const run of this.all.slice(0, -1).reverse()) {
      room -= run.replay?.size ?? 0;
      if (room < 0 && run !== this.shown) Object.assign(run, { replay: undefined, position: -1 });
    }
    this.all = this.all.filter(
      (run) => this.isOffered(run) || (run.replay && run.replay.tree === this.model?.tree),
    );
    if (this.wanted && !this.all.includes(this.wanted)) this.wanted = this.newest;
  }
}
