// `app.worker.js`, the service worker of the hosted page. It keeps all the files of one build, or none.
//
// Each address names its build, so a tab that stays open over a new deployment goes on getting its own files.

import { build, offlineFiles } from "../packed.js";

const worker = /** @type {any} */ (self);
/** @type {string} */
const scope = worker.registration.scope;
const prefix = `unconfuse ${scope} `;
const page = new URL("index.html", scope).href;
/** In milliseconds. A network that takes longer to send the page counts as absent. */
const PATIENCE = 1500;

/** @returns {Promise<void>} Fails if the host has a file of another build, and the browser then tries again at the next visit. */
async function keepAll() {
  const html = await fetch(page, { cache: "no-cache" }).then((answer) => answer.text());
  if (!html.includes(build)) throw new Error("The host has another build.");
  const cache = await caches.open(prefix + build);
  await cache.addAll(offlineFiles.map(([address, integrity]) => new Request(address, { integrity })));
  await cache.put(page, new Response(html, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

/** @type {(tab: string) => Promise<void>} Drops the files of earlier builds, unless another tab may still need them. */
async function dropEarlier(tab) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  // Caches are listed in the order in which they were made, and a later one is being filled by a newer worker.
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  if (tabs.every((/** @type {{ id: string }} */ { id }) => id === tab)) await Promise.all(names.slice(0, Math.max(0, names.indexOf(prefix + build))).map((name) => caches.delete(name)));
}

/** @type {(request: Request) => Promise<Response>} The host's page, so that a new deployment is taken up at once. */
async function newestPage(request) {
  const kept = await caches.match(page, { cacheName: prefix + build });
  const fetched = fetch(request, { cache: "no-cache" });
  if (!kept) return fetched;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fetched.then((answer) => (answer.status < 500 ? answer : kept), () => kept), late]);
}

/** @type {(event: any) => Promise<Response>} The reader of pictures is large, and so is kept only once it has been used. */
async function fetchAndKeep(event) {
  const answer = await fetch(event.request);
  if (answer.ok && event.request.url === `${scope}unconfuse.picture.js?v=${build}`) {
    const copy = answer.clone();
    event.waitUntil(caches.open(prefix + build).then((cache) => cache.put(event.request, copy)));
  }
  return answer;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.mode === "navigate" && [scope, page].includes(origin + pathname)) {
    event.respondWith(newestPage(request));
  } else if (request.url.startsWith(scope) && (searchParams.has("v") || /\/app\.\w+\//.test(pathname))) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetchAndKeep(event)));
    // Only a tab of this build asks for this address.
    if (request.url === `${scope}app.js?v=${build}`) event.waitUntil(dropEarlier(event.clientId));
  }
});
