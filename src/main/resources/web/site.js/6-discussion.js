// Opens a lesson's threads beside it. Their script and their styles load only then.

const discussionPanel = new URL("discussion/panel.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

// Pressing a link would clear the selection that it asks about.
document.addEventListener("mousedown", (event) => /** @type {Element} */ (event.target).closest?.("[data-discuss]") && event.preventDefault());

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("[data-discuss]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const selection = getSelection();
  const selected = link.dataset.discuss === "passage" && selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : null;
  import(discussionPanel).then(
    (panel) => panel.open(link, selected),
    () => location.assign(link.href),
  );
});
