// The service worker. It takes over only when it holds all of its build, and answers a page only with that build.

/** @type {{ version: string, files: Record<string, string> }} filled in by `build/offline.py`, with each file's hash */
const BUILD = { version: "", files: {} };
const LATER = ["guide/", "print/"]; // kept when a page asks for them

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const openCache = () => caches.open(`galeon ${scope}`);

// Builds share one cache, so an update fetches only what has changed.
const keyOf = (/** @type {string} */ path) => new URL(`${path}?${encodeURIComponent(BUILD.files[path])}`, scope).href;

/** A file that is cut short, or of another build, is refused. @param {string} path */
async function keep(path) {
  const cache = await openCache();
  if (await cache.match(keyOf(path))) return;
  const page = path.endsWith(".html"); // some hosts add to every page, so these have no hash to match
  const reply = await fetch(new URL(path, scope), { cache: "no-cache", integrity: page ? "" : `sha256-${BUILD.files[path]}` });
  const content = await reply.blob();
  const marks = path === "index.html" ? [BUILD.version, "</html>"] : ["</html>"];
  const text = page ? await content.text() : "";
  if (!reply.ok || (page && !marks.every((mark) => text.includes(mark)))) throw new Error(`not of this build: ${path}`);
  await cache.put(keyOf(path), new Response(content, { headers: { "Content-Type": content.type } }));
}

/** @param {string[]} folders within `LATER` */
async function keepAll(folders) {
  const within = (/** @type {string} */ path, /** @type {string[]} */ some) => some.some((one) => path.startsWith(one));
  const paths = Object.keys(BUILD.files).filter((path) => !within(path, LATER) || within(path, folders));
  const take = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) await keep(path);
  };
  await Promise.all([take(), take(), take()]);
}

/** An older page may still need its own files, to start a fresh worker; and a newer build may be arriving. */
async function tidy() {
  const pages = await service.clients.matchAll({ includeUncontrolled: true });
  const cache = await openCache();
  const [wanted, held] = [new Set(Object.keys(BUILD.files).map(keyOf)), await cache.keys()];
  if (pages.length > 1 || service.registration.installing || service.registration.waiting) return;
  await Promise.all(held.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function answer(request) {
  const path = decodeURI(request.url.slice(scope.length).split(/[?#]/)[0]) || "index.html";
  const cache = await openCache();
  if (path in BUILD.files) return cache.match(keyOf(path));
  return /^(app|lib)\//.test(path) ? cache.match(request, { ignoreSearch: true }) : undefined;
}

service.addEventListener("install", (event) => event.waitUntil(keepAll([]).then(() => service.skipWaiting())));

service.addEventListener("activate", (event) => {
  const announce = async () => {
    await service.clients.claim();
    for (const page of await service.clients.matchAll()) page.postMessage({ version: BUILD.version });
  };
  event.waitUntil(announce());
});

service.addEventListener("message", (event) => {
  const { version, folders } = event.data;
  const oblige = async () => {
    if (version === BUILD.version) await keepAll(folders).then(tidy);
    event.source?.postMessage({ version: BUILD.version, kept: ["site", ...folders] });
  };
  event.waitUntil(oblige());
});

service.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  const kept = answer(event.request).catch(() => undefined);
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
