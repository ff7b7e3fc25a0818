import { Address } from "#page/address.js";
import { Diagram } from "#page/diagram.js";
import { byId } from "#page/dom.js";
import { Finder } from "#page/finder.js";
import { bindKeys } from "#page/keys.js";
import { Model } from "#page/model.js";
import { Panel } from "#page/panel.js";
import { split } from "#page/records.js";
import { Timeline } from "#page/timeline.js";
import { Toolbar } from "#page/toolbar.js";
import { Tree } from "#page/tree.js";

const POLL_MILLIS = 100;
const RETRY_MILLIS = 1000;
/** Past this, a live page starts again from what its server still keeps. */
const MOST_BYTES = 128 << 20;

/**
 * @param {string} header
 * @param {Uint8Array} records
 */
function open(header, records) {
  const model = new Model(new Tree(JSON.parse(header)));
  model.receive(records, false);
  const timeline = new Timeline(model);
  const toolbar = new Toolbar(model);
  new Panel(model);
  bindKeys(model, new Diagram(model), timeline, toolbar, new Finder(model));
  new Address(model);

  model.paint();
  byId("diagram").focus();
  document.body.dataset.ready = String(Math.round(performance.now()));
  return model;
}

/** Asks the server for what is new, for as long as the page is open. */
async function poll() {
  /** @type {{ model: Model, header: string } | undefined} */
  let shown;
  let after = "";
  for (;;) {
    const reply = await request(shown && shown.model.replay.size > MOST_BYTES ? "" : after);
    if (reply?.isFresh) {
      const { header, records } = split(reply.bytes);
      if (shown && shown.header !== header) return location.reload();
      if (shown) shown.model.receive(records, true);
      else shown = { model: open(header, records), header };
    } else if (reply?.bytes.length) {
      shown?.model.receive(reply.bytes, false);
    }
    after = reply?.next ?? after;
    const isLive = shown?.model.isLive ?? true;
    const notice = reply?.notice ?? (isLive ? "The connection is lost. Trying again." : "");
    if (shown && shown.model.notice !== notice) {
      shown.model.notice = notice;
      shown.model.changed();
    }
    await new Promise((wake) => setTimeout(wake, reply && isLive ? POLL_MILLIS : RETRY_MILLIS));
  }
}

/**
 * Null if the server does not answer.
 * @param {string} after
 */
async function request(after) {
  try {
    const response = await fetch(`trace?after=${after}`);
    if (!response.ok) return null;
    return {
      bytes: new Uint8Array(await response.arrayBuffer()),
      isFresh: response.headers.get("Trace-Fresh") === "true",
      next: response.headers.get("Trace-Next") ?? "",
      notice: decodeURIComponent(response.headers.get("Trace-Notice") ?? ""),
    };
  } catch {
    return null;
  }
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const embedded = byId("trace").textContent;
if (embedded) {
  const { header, records } = split(decode(embedded));
  open(header, records);
} else {
  poll();
}
