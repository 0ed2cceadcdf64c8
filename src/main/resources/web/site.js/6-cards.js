// Offers to make a card of the text that a reader selects in a lesson.

const cardOffer = /** @type {HTMLElement | null} */ (document.querySelector(".card-offer"));

const selectedPassage = () => {
  const selection = getSelection();
  const range = selection?.toString().trim() ? selection.getRangeAt(0) : null;
  const start = range?.startContainer.parentElement;
  return start?.closest(".lesson-text > .prose") && !start.closest(".item") ? range : null;
};

if (cardOffer) {
  document.addEventListener("selectionchange", () => (cardOffer.hidden = !selectedPassage()));
  // Pressing a link would clear the selection.
  cardOffer.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("[data-make-card]");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    const range = selectedPassage()?.cloneRange() ?? null;
    import(cardOffer.dataset.module ?? "").then(
      (module) => module.open(link, range),
      () => onbai.say(cardOffer, onbai.notice("bad", document.body.dataset.unreachable)),
    );
  });
}
