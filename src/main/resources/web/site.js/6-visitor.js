// Holds a visitor's tries on the device, and hands them in, in order, once the visitor has an account.

/** @typedef {{url: string, body: string, at: number}} Try */

/** Long enough to sign up by mail. After that, whoever signs in here may be someone else. */
const KEPT_MS = 60 * 60 * 1000;
const MOST_TRIES = 100;

const tries = () => /** @type {Try[]} */ (onbai.recall("localStorage", "tries") ?? []).filter((one) => Date.now() - one.at < KEPT_MS);

/** @param {Try[]} left */
const hold = (left) => onbai.keep("localStorage", "tries", left.length > 0 ? left.slice(0, MOST_TRIES) : null);

document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  if (requestConfig?.verb !== "post" || !onbai.parse(xhr.responseText).querySelector(".item > [data-unsaved]")) return;
  hold([...tries(), { url: requestConfig.path, body: String(new URLSearchParams(requestConfig.formData)), at: Date.now() }]);
});

// Each try has its nonce, so one that two tabs hand in is counted once.
const handIn = async () => {
  let last = null;
  for (const { url, body } of tries()) {
    const reply = await onbai.request(url, { method: "POST", body: new URLSearchParams(body), headers: { "HX-Request": "true" } });
    if ([0, 401, 429].includes(reply.status) || reply.status >= 500) return;
    hold(tries().filter((one) => one.body !== body));
    const item = /** @type {HTMLElement | null} */ (document.querySelector(`.lesson .item[action="${CSS.escape(url)}"]`));
    if (!item || !reply.ok) continue;
    htmx.swap(`#${item.id}`, reply.html, { swapStyle: "outerHTML" });
    last = document.getElementById(item.id);
    if ("done" in item.dataset) last?.setAttribute("data-done", "");
    last?.dispatchEvent(new Event("onbai:item", { bubbles: true }));
  }
  if (!location.hash) last?.scrollIntoView({ block: "center" });
};

if ("signedIn" in document.documentElement.dataset) handIn();
