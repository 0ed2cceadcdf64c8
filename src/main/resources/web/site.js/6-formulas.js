// Shows under a question how each formula in it is read, as it is typed. The server does the reading.

const PAUSE_MS = 200;

/** One more than the server reads, so that it can say so while the address stays short. */
const LONGEST_SENT = 201;

/** @type {WeakMap<HTMLInputElement, number>} */
const pauses = new WeakMap();

/** @param {Event} event */
const formulaGap = ({ target }) => (target instanceof HTMLInputElement && target.matches(".gap[data-kind=formula]") ? target : null);

/** @param {HTMLInputElement} gap */
const readingOf = (gap) => {
  const id = `${gap.id}-reading`;
  if (!document.getElementById(id)) {
    const prompt = /** @type {Element} */ (gap.closest(".item-prompt"));
    const earlier = [...prompt.querySelectorAll(".gap")].filter((other) => gap.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING);
    const above = earlier.map((other) => document.getElementById(`${other.id}-reading`)).findLast(Boolean) ?? prompt;
    above.after(onbai.element("p", { id, className: "item-note formula-reading" }));
    gap.setAttribute("aria-describedby", id);
  }
  return /** @type {HTMLElement} */ (document.getElementById(id));
};

/** @param {HTMLInputElement} gap */
const showReading = async (gap) => {
  const typed = gap.value;
  const query = new URLSearchParams({ text: typed.replace(/\s+/g, " ").trim().slice(0, LONGEST_SENT), lang: gap.closest("[lang]")?.getAttribute("lang") ?? "" });
  const reply = typed.trim() ? await onbai.request(`/formula?${query}`) : null;
  // With no reply nothing is shown: the reading of an earlier text would mislead.
  if (gap.isConnected && gap.value === typed) htmx.swap(readingOf(gap), reply?.ok ? reply.html : "", { swapStyle: "innerHTML", settleDelay: 0 });
};

document.addEventListener("input", (event) => {
  const gap = formulaGap(event);
  if (!gap) return;
  clearTimeout(pauses.get(gap));
  pauses.set(gap, setTimeout(showReading, PAUSE_MS, gap));
});

// The line takes its room at once, so that no button moves from under a finger. A verdict has its own reading.
document.addEventListener("focusin", (event) => {
  const gap = formulaGap(event);
  if (!gap || gap.form?.querySelector(".item-feedback")) return;
  for (const other of gap.form?.querySelectorAll("input") ?? []) {
    if (other === gap || (other.dataset.kind === "formula" && other.value)) showReading(other);
  }
});
