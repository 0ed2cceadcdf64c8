// Redraws the running system once a second, and lists what the headers of each of those replies tell.

const PAUSE_MILLIS = 1000;
const LONGEST_WAIT_MILLIS = 4000;
const REQUESTS_KEPT = 12;

const system = /** @type {HTMLElement} */ (document.getElementById("System"));
const trail = /** @type {HTMLTableSectionElement} */ (document.getElementById("Trail"));
const live = /** @type {HTMLElement} */ (document.getElementById("Live"));

/** @param {string[]} cells */
const note = (cells) => {
  const row = trail.insertRow(0);
  cells.forEach((text) => row.insertCell().append(text));
  row.cells[2].className = "number";
  trail.rows[REQUESTS_KEPT]?.remove();
  return row;
};

const redraw = async () => {
  const response = await fetch("/lab/now", { redirect: "manual", signal: AbortSignal.timeout(LONGEST_WAIT_MILLIS) });
  // The session has ended, and the page knows the way to sign in and back.
  if (response.type === "opaqueredirect" || response.status === 401) return location.reload();
  if (!response.ok) throw new Error(String(response.status));
  system.innerHTML = await response.text();
  const timing = response.headers.get("Server-Timing") ?? "";
  const millis = Number(/app;dur=([\d.]+)/.exec(timing)?.[1]);
  note([
    response.headers.get("X-Onbai-Replica") ?? "",
    timing.includes("session;desc=hit") ? "Redis" : "PostgreSQL",
    millis.toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  ]);
};

const follow = async () => {
  if (!document.hidden && live.querySelector(":checked")) {
    await redraw().catch(() => note([trail.dataset.failed ?? "", "", ""]).classList.add("failed"));
  }
  setTimeout(follow, PAUSE_MILLIS);
};

live.hidden = false;
follow();
