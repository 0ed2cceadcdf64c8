// The service worker. It only reads what keep.js has stored, so it need not change with a release.

/** @typedef {Event & {request: Request, respondWith(reply: Promise<Response>): void, waitUntil(work: Promise<unknown>): void}} WorkerEvent */
const worker = /** @type {{skipWaiting(): void, clients: {claim(): Promise<void>}}} */ (/** @type {unknown} */ (self));

/** A weak signal is given this long before a page that the device can stand in for is taken from it. */
const PATIENCE_MS = 5_000;
const OFFLINE_PAGE = "/offline";
const STOOD_IN_FOR = ["/", "/review", OFFLINE_PAGE];
/** A browser may stop a worker in the middle of a long download. */
const NO_PAGE = /^\/(api|export|files|q)\/|\.(apkg|csv|ics|json|md|txt|xml|zip)$/;
const PARTS_OF_PAGES = ["script", "style", "font", "image", "audio", "video", "track"];

/** @param {string} url */
const kept = (url) => caches.match(url, { ignoreVary: true }).catch(() => undefined);

/** @param {string} path */
const forget = async (path) => {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path, { ignoreVary: true });
};

/** @param {Request} request */
const page = async (request) => {
  const { pathname } = new URL(request.url);
  const live = fetch(request).catch(() => undefined);
  const lesson = pathname.startsWith("/courses/") ? await kept(pathname) : undefined;
  const standIn = lesson ?? (STOOD_IN_FOR.includes(pathname) ? await kept(OFFLINE_PAGE) : undefined);
  if (!standIn) return (await live) ?? (await kept(OFFLINE_PAGE)) ?? Response.error();
  const reply = await Promise.race([live, /** @type {Promise<undefined>} */ (new Promise((over) => setTimeout(over, PATIENCE_MS)))]);
  if (lesson && (reply?.status === 403 || reply?.status === 404)) await forget(pathname);
  return reply && reply.status < 502 ? reply : standIn;
};

/**
 * A player asks for ranges, and Safari plays nothing that is sent whole.
 * @param {Request} request
 */
const part = async (request) => {
  const whole = await kept(request.url);
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get("Range") ?? "");
  if (!whole || !range) return whole ?? fetch(request);
  const file = await whole.blob();
  const start = Number(range[1]);
  const end = Math.min(file.size - 1, range[2] ? Number(range[2]) : Infinity);
  if (start > end) return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${file.size}` } });
  const headers = { "Content-Type": file.type, "Content-Length": String(end - start + 1), "Content-Range": `bytes ${start}-${end}/${file.size}` };
  return new Response(file.slice(start, end + 1), { status: 206, headers });
};

addEventListener("install", (event) => {
  // Chromium may drop what a page sends as it closes, such as a draft, if that has to pass through a worker.
  /** @type {Event & {addRoutes?(rule: object): Promise<void>}} */ (event).addRoutes?.({ condition: { requestMethod: "POST" }, source: "network" }).catch(() => {});
  worker.skipWaiting();
});
addEventListener("activate", (event) => /** @type {WorkerEvent} */ (event).waitUntil(worker.clients.claim()));

addEventListener("fetch", (raised) => {
  const event = /** @type {WorkerEvent} */ (raised);
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin) return;
  if (request.mode === "navigate" && !NO_PAGE.test(url.pathname)) event.respondWith(page(request));
  else if (PARTS_OF_PAGES.includes(request.destination)) event.respondWith(part(request));
});
