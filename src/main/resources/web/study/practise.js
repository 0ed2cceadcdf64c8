// In practice, a question whose first try was a miss comes again at the end.
import { present } from "./showing.js";

document.addEventListener("onbai:item", (event) => {
  const { dataset } = /** @type {HTMLElement} */ (event.target);
  const next = /** @type {HTMLAnchorElement} */ (document.querySelector(".review-next"));
  if (["wrong", "partial", "revealed"].includes(dataset.verdict ?? "")) next.href = next.dataset.afterMiss ?? "";
  if ("settled" in dataset) next.focus();
});

present();
