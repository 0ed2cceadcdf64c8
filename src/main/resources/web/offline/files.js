// Finds the files that a page or a card needs, and stores them on the device.
import { cache } from "./store.js";

/** @param {string} path under web */
const asset = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} url */
export const isAsset = (url) => new URL(url).pathname.startsWith("/assets/");

/**
 * With the libraries that are loaded only once a formula or a diagram is shown.
 * @param {ParentNode} root
 */
export const filesOf = async (root) => {
  const named = [...root.querySelectorAll(":is(img, audio, video, source, track, script)[src], link:is([rel=stylesheet], [rel=modulepreload], [rel=icon])")];
  const urls = named.map((element) => new URL(element.getAttribute("src") ?? element.getAttribute("href") ?? "", location.href));
  const files = urls.filter((url) => url.origin === location.origin).map((url) => url.href.replace(/#.*/, ""));
  const diagrams = [...root.querySelectorAll("pre.mermaid")].map((box) => box.textContent ?? "");
  if (diagrams.length > 0) files.push(...(await onbai.diagramFiles(diagrams)));
  if (root.querySelector(".math")) {
    const sheet = asset("lib/katex/katex.min.css");
    const fonts = (await (await fetch(sheet)).text()).match(/fonts\/[\w-]+\.woff2/g) ?? [];
    files.push(sheet, ...["katex.min.js", "contrib/mhchem.min.js", ...fonts].map((file) => asset(`lib/katex/${file}`)));
  }
  return [...new Set(files)];
};

/**
 * One after another, so that the page's own requests are not held up. It fails if the network or the storage does.
 * @param {string[]} urls
 * @param {{each: number, all: number}} most bytes
 * @returns {Promise<boolean>} false if any was left out for its size
 */
export const keepFiles = async (urls, most) => {
  const store = await cache();
  let room = most.all;
  let whole = true;
  for (const url of urls) {
    const kept = await store.match(url, { ignoreVary: true });
    // A file's address names its content, so the browser's own copy will do.
    const reply = kept ?? (await fetch(url, { cache: "force-cache" }));
    const size = Number(reply.headers.get("Content-Length"));
    const fits = size <= Math.min(most.each, room);
    if (fits) room -= size;
    whole &&= fits;
    if (!kept && fits && reply.status === 200 && onbai.device.isOwners()) await store.put(url, reply);
    else await reply.body?.cancel();
  }
  return whole;
};

/** @param {string[]} wanted addresses; all else goes */
export const keepOnly = async (wanted) => {
  const store = await cache();
  const urls = new Set(wanted.map((url) => new URL(url, location.href).href));
  for (const request of await store.keys()) if (!urls.has(request.url)) await store.delete(request, { ignoreVary: true });
};
