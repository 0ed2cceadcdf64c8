// What this browser keeps for use with no signal belongs to one person, and goes when they do.

const signedInAs = () => /(?:^|; )onbai-signed-in=([^;]+)/.exec(document.cookie)?.[1] ?? "visitor";
const owner = signedInAs();

/** @param {string} prefix */
const keysWith = (prefix) => {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return []; // A browser that forbids storage has kept nothing.
  }
};

/** @param {string | null} person */
const clearOfAllBut = async (person) => {
  if (onbai.recall("localStorage", "kept for") !== person) keysWith("kept ").forEach((key) => onbai.keep("localStorage", key, null));
  onbai.keep("localStorage", "kept for", person);
  if (!isSecureContext) return;
  for (const name of await caches.keys()) if (name !== person) await caches.delete(name);
};

// Ratings are not among what is cleared: after a session that ran out, they wait unseen for their own learner.
const cleared = clearOfAllBut(owner).catch(() => {});
document.addEventListener("onbai:sent", (event) => {
  if (/** @type {Element} */ (event.target).matches("[action='/sign-out'], [action='/account/delete']")) clearOfAllBut(null).catch(() => {});
  else onbai.device.keep("stale", onbai.newKey());
});

onbai.device = {
  owner,
  cleared,
  keysWith,
  isOwners: () => signedInAs() === owner,
  recall: (name) => (onbai.device.isOwners() ? onbai.recall("localStorage", `kept ${name}`) : null),
  keep: (name, value) => onbai.device.isOwners() && onbai.keep("localStorage", `kept ${name}`, value),
};

// An author's preview has no manifest, and is no app. With no network, the import may fail.
if ("serviceWorker" in navigator && document.querySelector("link[rel=manifest]")) {
  const keeper = new URL("offline/keep.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  addEventListener("load", () => import(keeper).catch(() => {}));
}
