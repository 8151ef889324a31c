// Keeps one release for offline play. Godot's own worker needs a second visit, and then serves an old release.
//
// The page comes from the network when there is one. It names the engine and the pack by their checksums,
// so files of two releases never mix, and an unchanged engine is not fetched again.

const { version, page, checksummed, others } = {{files}};
const FAMILY = `srolline-cafe ${registration.scope} `;
const CACHE = FAMILY + version;
const PATIENCE_MILLISECONDS = 4000;

async function download(name, cache) {
  const response = await fetch(name, { cache });
  if (!response.ok) {
    throw new Error(`Could not load ${name}: ${response.status}`);
  }
  // Some hosts redirect index.html, and a page cannot be opened from a redirected response.
  return new Response(response.body, { headers: response.headers });
}

async function keepRelease() {
  const newPage = await download(page, "no-cache");
  if (!(await newPage.clone().text()).includes(version)) {
    throw new Error("The page belongs to another release.");
  }
  const cache = await caches.open(CACHE);
  await Promise.all([
    cache.put(page, newPage),
    ...others.map(async (name) => cache.put(name, await download(name, "no-cache"))),
    ...checksummed.map(async (name) => cache.put(name, (await caches.match(name)) ?? (await download(name, "force-cache")))),
  ]);
  await skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await kept(page)) ?? fresh);
}

function isGamePage(request) {
  const address = request.url.split(/[?#]/)[0];
  const folder = page === "index.html" ? registration.scope : undefined;
  return address === folder || address === new URL(page, registration.scope).href;
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));

addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (isGamePage(request)) {
    event.respondWith(newestPage(request));
  } else if (request.mode !== "navigate") {
    event.respondWith(kept(request).then((response) => response ?? fetch(request)));
  }
});
