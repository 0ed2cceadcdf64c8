// Hides the selected words of a card's front, under the next free number.
export {};

document.addEventListener("click", (event) => {
  const front = /** @type {Element} */ (event.target).closest("[data-cloze]")?.closest("form")?.elements.namedItem("front");
  if (!(front instanceof HTMLTextAreaElement)) return;
  const { value, selectionStart: start, selectionEnd: end } = front;
  const numbers = [...value.matchAll(/\{\{c(\d+)/g)].map((opener) => Number(opener[1]));
  const opener = `{{c${Math.max(0, ...numbers) + 1}::`;
  // A double click may take the space after a word too.
  const words = value.slice(start, end).trimEnd();
  front.setRangeText(`${opener}${words}}}`, start, start + words.length, "end");
  if (!words) front.setSelectionRange(start + opener.length, start + opener.length);
  front.focus();
  front.dispatchEvent(new Event("input", { bubbles: true }));
});
