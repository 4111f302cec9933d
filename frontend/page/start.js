// Starts the app, and then the service worker that lets it open without a network.
import init from "{{frontend.js}}";

/** How long the start waits for a page that is not being painted, such as one in a background tab. */
const PAINT_MILLIS = 500;
const DOWNLOAD_MILLIS = 180_000;

/** @param {string} path Relative to this script. */
const located = (path) => new URL(path, import.meta.url).pathname;
/** The path that the app is served under, without a slash at its end. */
const BASE = located("..").slice(0, -1);

if (!document.documentElement.hasAttribute("data-too-old")) {
  addEventListener("puzzlebox:started", workOffline);
  framePainted()
    .then(prepareFormats)
    .then(() => init({ module_or_path: located("{{frontend.wasm}}") }))
    .then(offerMore)
    .catch((/** @type {unknown} */ error) => {
      console.error(error);
      dispatchEvent(new Event("puzzlebox:failed"));
    });
}

/** Fetching and compiling the app would otherwise hold up the first paint. */
function framePainted() {
  return new Promise((resolve) => {
    setTimeout(resolve, PAINT_MILLIS);
    new PerformanceObserver((painted) => {
      if (painted.getEntriesByName("first-contentful-paint").length > 0) resolve(undefined);
    }).observe({ type: "paint", buffered: true });
  });
}

/** A browser takes long over its first format of each kind. It can do that while the app is on its way. */
function prepareFormats() {
  const { lang } = document.documentElement;
  setTimeout(() => new Intl.PluralRules(lang));
  setTimeout(() => new Intl.NumberFormat(lang));
  setTimeout(() => new Intl.DateTimeFormat(lang));
}

/**
 * Gives the app a function that loads the code and styles of its later part. The second module imports the first one's
 * memory, tables and globals by name, and its functions by their slots in the table.
 * @param {WebAssembly.Exports} first
 */
function offerMore(first) {
  const table = /** @type {WebAssembly.Table} */ (first["table0"]);
  const slots = new Proxy({}, { get: (_, slot) => table.get(Number(slot)) });
  const code = untilDone(async () => {
    const response = await fetch(located("{{more.wasm}}"), { signal: AbortSignal.timeout(DOWNLOAD_MILLIS) });
    return WebAssembly.instantiate(await response.arrayBuffer(), { first, slots });
  });
  const styles = untilDone(() => addStyles(located("{{more.css}}")));
  Object.assign(window, { puzzleboxLoadMore: () => Promise.all([code(), styles()]) });
}

/**
 * Calls share one attempt at a task, and only its failure allows another.
 * @param {() => Promise<unknown>} task
 */
function untilDone(task) {
  /** @type {Promise<unknown> | undefined} */
  let attempt;
  return () =>
    (attempt ??= task().catch((/** @type {unknown} */ error) => {
      attempt = undefined;
      throw error;
    }));
}

/** @param {string} href */
function addStyles(href) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve });
    link.onerror = () => {
      link.remove();
      reject(new Error(`${href} did not load.`));
    };
    document.head.append(link);
  });
}

async function workOffline() {
  try {
    const workers = navigator.serviceWorker;
    const isFirstVisit = !workers.controller;
    workers.addEventListener("controllerchange", noteNewRelease);
    workers.onmessage = ({ data }) => data === "everything-is-kept" && dispatchEvent(new Event("puzzlebox:offline-ready"));
    await workers.register(`${BASE}/service-worker.js`);
    const registration = await workers.ready;
    registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", noteNewRelease));

    const fetchTheRest = () => {
      // On a first visit the catalogue came before the service worker did, and a dictionary may have.
      const loaded = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname.slice(BASE.length));
      registration.active?.postMessage({ language: document.documentElement.lang, words: languageOfWords(), loaded });
      registration.active?.postMessage("fetch-the-rest");
    };
    // On a first visit, the rest waits for what the first screen needs. Later it is there already.
    setTimeout(() => (window.requestIdleCallback ?? setTimeout)(fetchTheRest), isFirstVisit ? 2000 : 0);
    addEventListener("online", fetchTheRest);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      registration.update().catch(() => {});
      fetchTheRest();
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The app then needs its server to open.
    dispatchEvent(new Event("puzzlebox:offline-impossible"));
  }
}

/** The language that the word game is played in. */
function languageOfWords() {
  try {
    return localStorage.getItem(`puzzlebox${BASE}:setting:words-language`) || document.documentElement.lang;
  } catch {
    return document.documentElement.lang;
  }
}

/** Marks this page as outdated once another release's is installed, and would be served in its place. */
async function noteNewRelease() {
  const installed = await caches.match(`${BASE}/`, { cacheName: `${BASE}page`, ignoreVary: true });
  const isAnother = installed && !(await installed.text()).includes(new URL(import.meta.url).pathname);
  if (isAnother) document.documentElement.dataset["outdated"] = "";
}
