// Every change of the address goes through here. In some browsers, a page that rewrites its address
// on the way to another page never arrives.

let isLeaving = false;

// The browser's Back button can bring a page back as it was left.
addEventListener("pageshow", () => {
  isLeaving = false;
});

/**
 * Changes the address of this page.
 * @param {URL} url
 * @param {"pushState" | "replaceState"} how
 */
export function rewrite(url, how) {
  if (!isLeaving) history[how](null, "", url);
}

/**
 * Loads another page.
 * @param {URL | string} url without a fragment
 */
export function leaveFor(url) {
  isLeaving = true;
  location.assign(url);
}

export function reload() {
  isLeaving = true;
  location.reload();
}

/** The run that the address names. Without one, it is the newest. */
export function askedRun() {
  return new URLSearchParams(location.search).get("run") ?? "";
}

/**
 * This page's address for another run, with no place in it.
 * @param {string} id empty for the newest
 */
export function addressOfRun(id) {
  const url = new URL(location.href);
  url.hash = "";
  if (id) url.searchParams.set("run", id);
  else url.searchParams.delete("run");
  return url;
}
