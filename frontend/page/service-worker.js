// Keeps one release's files together, so that the app opens offline and never mixes old and new.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The path that the app is served under, without a slash at its end. Paths in this file are without it.
 * The names of the caches begin with it, since several boxes may share an origin.
 */
const BASE = new URL(".", worker.location.href).pathname.slice(0, -1);
const RELEASE = BASE + "release-{{release}}";
/**
 * Holds the page of the release that was installed last, which every worker serves. A browser can keep a
 * new worker waiting for minutes if the old one gets an event just as it is being stopped.
 */
const PAGE = BASE + "page";
const PICTURES = BASE + "pictures";
const FILES = "{{assets}}".split(" ").map((entry) => entry.slice(entry.indexOf("=") + 1));
/** What the app needs to open. */
const CORE = FILES.filter((path) => /^\/assets\/((app|boot|start|frontend|icon)-|fonts\/.*woff2)/.test(path));
/** Only the languages that are used here are kept. */
const CATALOGUES = FILES.filter((path) => /^\/assets\/catalogues\/[^/]+$/.test(path));
/** Likewise. The English one comes with meanings. */
const DICTIONARIES = FILES.filter((path) => /^\/assets\/words\/(dictionary-meanings|\w\w-\w+\.bin)/.test(path));
/** The part of the app that a page loads when it first needs it. Each language has a second catalogue for it. */
const MORE = FILES.filter((path) => path.startsWith("/assets/more-"));
/**
 * What the games need, fetched in idle time, with the dictionaries between them: without the solver Minesweeper deals no board,
 * while a puzzle without its picture still has numbers. The solver's tables are kept once they are asked for.
 */
const [SOLVER, GALLERY] = [/^\/assets\/(solver|worker|coach)-/, /^\/assets\/gallery\//].map((pattern) => FILES.filter((path) => pattern.test(path)));

/** The dictionaries that the page last asked for. It does so just before it asks for the rest. */
let askedFor = dictionaryOf("en");
/** Likewise, the language that it is shown in. */
let shownIn = "en";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "fetch-the-rest") event.waitUntil(fetchTheRest(event.source));
  if (event.data?.words) askedFor = [...dictionaryOf(event.data.words), ...DICTIONARIES.filter((path) => event.data.loaded.includes(path))];
  if (event.data?.language) {
    shownIn = event.data.language;
    event.waitUntil(Promise.allSettled(catalogueOf(shownIn).map(asset)));
  }
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const pathname = url.pathname.slice(BASE.length);
  // A host's link is for the server to take.
  if (event.request.method !== "GET" || url.searchParams.has("key")) return;
  if (FILES.includes(pathname) && pathname.startsWith("/assets/")) {
    event.respondWith(asset(pathname));
    event.waitUntil(Promise.allSettled(secondCatalogues([pathname]).map(asset)));
  } else if (pathname.startsWith("/assets/")) {
    // The page is of the previous release, or of the next.
    event.respondWith(stored(pathname).then((response) => response ?? fetch(BASE + pathname)));
  } else if (/^\/api\/(pictures|challenges)\/\w+\/(image|thumbnail|picture)/.test(pathname)) {
    event.respondWith(picture(event, pathname));
  } else if (event.request.mode === "navigate" && !/^\/(api\/|healthz)|\./.test(pathname)) {
    event.respondWith(stored("/", PAGE).then((response) => response ?? fetch(event.request)));
  }
});

/**
 * @param {string} path
 * @param {string} [cacheName] Any cache when left out.
 */
function stored(path, cacheName) {
  return caches.match(BASE + path, { ignoreVary: true, ...(cacheName && { cacheName }) });
}

/** @param {string} path */
function withoutHash(path) {
  return path.replace(/-[0-9a-f]+(\.\w+)$/, "$1");
}

/** @param {string} [language] */
function catalogueOf(language) {
  return CATALOGUES.filter((path) => withoutHash(path).endsWith(`/${language}.json`));
}

/**
 * Those that go with the catalogues among some files.
 * @param {string[]} paths
 */
function secondCatalogues(paths) {
  const wanted = paths.filter((path) => CATALOGUES.includes(path)).map((path) => withoutHash(path).replace("/catalogues/", "/catalogues/more/"));
  return FILES.filter((path) => wanted.includes(withoutHash(path)));
}

/**
 * The word game is in English for a language that has no dictionary.
 * @param {string} language
 */
function dictionaryOf(language) {
  const own = DICTIONARIES.filter((path) => withoutHash(path).endsWith(`/${language}.bin`));
  return own.length > 0 && language !== "en" ? own : DICTIONARIES.filter((path) => /\/(en|dictionary-meanings)-/.test(path));
}

/**
 * Those of some files that this browser has kept, in this release's version or an earlier one.
 * @param {string[]} paths
 */
async function usedBefore(paths) {
  const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const kept = requests.flat().map((request) => withoutHash(new URL(request.url).pathname.slice(BASE.length)));
  // The first release's English dictionary had another name.
  if (kept.includes("/assets/words/dictionary.bin")) kept.push("/assets/words/en.bin");
  return paths.filter((path) => kept.includes(withoutHash(path)));
}

async function install() {
  const page = await fetch(`${BASE}/`, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes("{{start.js}}")) throw new Error("The page is of another release.");
  const catalogues = [...catalogueOf(html.match(/<html lang="(.+?)"/)?.[1]), ...(await usedBefore(CATALOGUES))];
  // What opened offline before an upgrade must do so after it.
  const more = (await usedBefore(MORE)).length > 0 ? [...MORE, ...secondCatalogues(catalogues)] : [];
  const files = await Promise.all([...new Set([...CORE, ...catalogues, ...more])].map(asset));
  if (files.some((file) => !file.ok)) throw new Error("A file of this release is missing.");
  await (await caches.open(PAGE)).put(`${BASE}/`, page);
  await worker.skipWaiting();
}

/** Keeps the previous release too, for pages that are still open. Caches are listed oldest first. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${BASE}release-`) && name !== RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {ExtendableMessageEvent["source"]} page Is told if everything is kept. */
async function fetchTheRest(page) {
  const more = [...MORE, ...secondCatalogues([...catalogueOf(shownIn), ...(await usedBefore(CATALOGUES))])];
  const rest = [...SOLVER, ...more, ...askedFor, ...(await usedBefore(DICTIONARIES)), ...GALLERY];
  for (const path of rest) await asset(path).catch(() => {});
  const kept = await Promise.all([...CORE, ...rest].map((path) => stored(path, RELEASE)));
  if (kept.every(Boolean)) page?.postMessage("everything-is-kept");
}

/**
 * A path holds its content's hash, so a copy from another release is as good as the server's.
 * @param {string} path
 */
async function asset(path) {
  const own = await stored(path, RELEASE);
  if (own) return own;
  const response = (await stored(path)) ?? (await fetch(BASE + path));
  if (response.ok) await keep(RELEASE, path, response.clone());
  return response;
}

/**
 * A player's picture comes from the cache at once, and leaves it when the server no longer has it.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function picture(event, path) {
  const fresh = refresh(path);
  event.waitUntil(fresh.catch(() => {}));
  // A picture that was seen in the list can be played offline.
  const whole = path.replace(/thumbnail$/, "image");
  if (whole !== path) event.waitUntil(stored(whole).then((kept) => kept ?? refresh(whole).catch(() => {})));
  return (await stored(path, PICTURES)) ?? fresh;
}

/** @param {string} path */
async function refresh(path) {
  const response = await fetch(BASE + path);
  if (response.ok) await keep(PICTURES, path, response.clone());
  if (response.status === 404) await (await caches.open(PICTURES)).delete(BASE + path);
  return response;
}

/**
 * @param {string} cacheName
 * @param {string} path
 * @param {Response} response
 */
async function keep(cacheName, path, response) {
  try {
    await (await caches.open(cacheName)).put(BASE + path, response);
  } catch {
    // With storage full the file is still served; it is just not there offline.
  }
}
