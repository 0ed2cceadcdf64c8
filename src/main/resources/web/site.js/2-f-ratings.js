// Holds ratings on the device until the site has acknowledged them. Each has a key, so sending it again is harmless.

const BATCH = 200;
const SEND_TIMEOUT_MS = 10_000;
const RETRY_MS = 15_000;
/** A rating that is acknowledged within this time is not worth a notice. */
const QUIET_MS = 1_500;

// Each rating has an entry of its own, so that two tabs cannot overwrite each other's.
const PREFIX = `rating ${onbai.device.owner} `;

/** @returns {{review: HeldRating, tried: boolean}[]} oldest first */
const held = () =>
  onbai.device
    .keysWith(PREFIX)
    .flatMap((key) => /** @type {{review: HeldRating, tried: boolean} | null} */ (onbai.recall("localStorage", key)) ?? [])
    .sort((one, other) => one.review.at.localeCompare(other.review.at));

const bar = /** @type {HTMLElement} */ (document.getElementById("Waiting"));

/** @param {number} count */
const inWords = (count) => (count === 1 ? bar.dataset.one : bar.dataset.many)?.replace("#", String(count)) ?? "";

const tell = () => {
  const count = held().length;
  const text = count === 0 ? "" : `${inWords(count)} ${onbai.device.isOwners() ? "" : bar.dataset.signedOut}`.trim();
  if (bar.textContent !== text) bar.textContent = text;
};

let retry = 0;

/** @returns {Promise<boolean>} whether none is left */
const sendAll = async () => {
  for (let batch; (batch = held().slice(0, BATCH)).length > 0; ) {
    if (!navigator.onLine || !onbai.device.isOwners()) return false;
    batch.forEach(({ review }) => onbai.keep("localStorage", PREFIX + review.key, { review, tried: true }));
    const reply = await onbai.request("/api/v1/reviews", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ reviews: batch.map(({ review }) => review) }),
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
      keepalive: true,
    });
    if (!reply.ok) return false;
    batch.forEach(({ review }) => onbai.keep("localStorage", PREFIX + review.key, null));
    onbai.device.keep("stale", onbai.newKey());
  }
  return true;
};

let sending = Promise.resolve(true);

onbai.ratings = {
  waiting: () => held().length,
  tell,

  hold(review) {
    if (!document.documentElement.dataset.reader || !onbai.device.isOwners()) return false;
    const isHeld = () => onbai.recall("localStorage", PREFIX + review.key) !== null;
    if (!isHeld()) onbai.keep("localStorage", PREFIX + review.key, { review, tried: false });
    return isHeld();
  },

  isUnsent: (key) => held().some(({ review, tried }) => review.key === key && !tried),

  withdraw(key) {
    if (!onbai.ratings.isUnsent(key)) return false;
    onbai.keep("localStorage", PREFIX + key, null);
    tell();
    return true;
  },

  send() {
    const slow = setTimeout(tell, QUIET_MS);
    sending = sending.then(sendAll).then((done) => {
      [slow, retry].forEach(clearTimeout);
      if (!done) retry = setTimeout(onbai.ratings.send, RETRY_MS);
      tell();
      return done;
    });
    return sending;
  },
};

/** These pages count what is due, which the ratings have changed. */
const sendAndRecount = async () => {
  if (held().length > 0 && (await onbai.ratings.send()) && document.querySelector(".panel.due, .recall")) onbai.refresh();
};
addEventListener("online", sendAndRecount);
addEventListener("storage", (event) => (event.key === null || (event.key.startsWith(PREFIX) && bar.textContent)) && tell());
tell();
sendAndRecount();

// On the window, so that it comes before the listener that asks.
addEventListener(
  "submit",
  (event) => {
    const { dataset } = event.submitter ?? {};
    if (!dataset || !(/** @type {Element} */ (event.target).matches("[action='/sign-out']"))) return;
    if (held().length > 0) dataset.confirm = `${inWords(held().length)}\n${bar.dataset.signOut}`;
    else delete dataset.confirm;
  },
  true,
);
