// Starts the app, and then the service worker that lets it open without a network.
import init from "{{frontend.js}}";

/** How long the start waits for a page that is not being painted, such as one in a background tab. */
const PAINT_MILLIS = 500;

if (!document.documentElement.hasAttribute("data-too-old")) {
  addEventListener("puzzlebox:started", workOffline);
  framePainted()
    .then(() => init({ module_or_path: "{{frontend.wasm}}" }))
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

async function workOffline() {
  try {
    const workers = navigator.serviceWorker;
    const isFirstVisit = !workers.controller;
    workers.addEventListener("controllerchange", noteNewRelease);
    workers.onmessage = ({ data }) => data === "everything-is-kept" && dispatchEvent(new Event("puzzlebox:offline-ready"));
    await workers.register("/service-worker.js");
    const registration = await workers.ready;
    registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", noteNewRelease));

    const fetchTheRest = () => {
      // On a first visit the catalogue came before the service worker did, and a dictionary may have.
      const loaded = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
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
    return localStorage.getItem("puzzlebox:setting:words-language") || document.documentElement.lang;
  } catch {
    return document.documentElement.lang;
  }
}

/** Marks this page as outdated once another release's is installed, and would be served in its place. */
async function noteNewRelease() {
  const installed = await caches.match("/", { cacheName: "page", ignoreVary: true });
  const isAnother = installed && !(await installed.text()).includes(new URL(import.meta.url).pathname);
  if (isAnother) document.documentElement.dataset["outdated"] = "";
}
