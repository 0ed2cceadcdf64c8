// The panel in which a lesson's or a question's threads open, so that the reader keeps their place.
import { fetchPart } from "./threads.js";

/** So that the address stays within what a server takes, in any script. */
const LONGEST_QUOTE = 410;
const LONGEST_ANSWER = 200;

const styles = new Promise((onload) =>
  document.head.append(onbai.element("link", { rel: "stylesheet", href: new URL("../discussion.css", import.meta.url).href, onload, onerror: onload })),
);

const BLOCKS = "h1, h2, h3, h4, h5, h6, p, li, pre, td, th, dt, dd, figcaption, summary, br";

/** @param {Node} node */
const formulaAround = (node) => (node instanceof Element ? node : node.parentElement)?.closest(".math");

/**
 * As the server reads the lesson: with each formula whole, and as its TeX.
 * @param {Range} selected
 */
const quotationOf = (selected) => {
  const range = selected.cloneRange();
  const [first, last] = [range.startContainer, range.endContainer].map(formulaAround);
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);
  const copy = range.cloneContents();
  copy.querySelectorAll(".item").forEach((item) => item.remove());
  copy.querySelectorAll(".math").forEach((formula) => formula.replaceWith(`\\(${(formula.querySelector("annotation") ?? formula).textContent?.trim()}\\)`));
  for (const block of copy.querySelectorAll(BLOCKS)) {
    block.before(" ");
    block.after(" ");
  }
  const text = (copy.textContent ?? "").replace(/\s+/g, " ").trim();
  // One that is longer than the server keeps is cut again there, between words.
  return [...text].slice(0, LONGEST_QUOTE).join("");
};

/**
 * What the reader has before them goes along, for staff to see what they saw.
 * @param {HTMLAnchorElement} link
 * @param {Range | null} selected
 */
const addressOf = (link, selected) => {
  const url = new URL(link.href);
  const item = link.closest("form.item");
  const variant = item?.querySelector("[name=variant]")?.getAttribute("value");
  const answer = (item ? (onbai.entered(item).answer ?? []) : []).join("\n");
  if (selected) url.searchParams.set("quote", quotationOf(selected));
  if (variant) url.searchParams.set("variant", variant);
  if (answer.trim() && answer.length <= LONGEST_ANSWER) url.searchParams.set("answer", answer);
  return url.href;
};

let opening = false;

/**
 * @param {HTMLAnchorElement} link
 * @param {Range | null} selected in the lesson
 */
export const open = async (link, selected) => {
  if (opening) return;
  opening = true;
  const [reply] = await Promise.all([fetchPart(addressOf(link, selected)), styles]);
  opening = false;
  onbai.say(link.parentElement ?? link, reply.ok ? "" : reply.html);
  if (!reply.ok) return;
  const panel = document.body.appendChild(onbai.element("dialog", { className: "discussion-panel" }));
  panel.innerHTML = '<header class="row apart"><h2 id="DiscussionTitle"></h2><button class="button small quiet" type="button"></button></header>';
  panel.setAttribute("aria-labelledby", "DiscussionTitle");
  htmx.swap(panel, reply.html, { swapStyle: "beforeend" });
  const { title = "", close = "" } = /** @type {HTMLElement} */ (panel.querySelector(".discussion")).dataset;
  panel.querySelector("h2")?.append(title);
  panel.querySelector("header button")?.append(close);
  panel.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const outside = target === panel && event.clientX < panel.getBoundingClientRect().left;
    if (outside || target.closest("header button, [data-place]")) panel.close();
  });
  // Keys in here are not for the card or the question behind.
  panel.addEventListener("keydown", (event) => event.stopPropagation());
  panel.addEventListener("close", () => panel.remove());
  panel.showModal();
  if (link.dataset.discuss === "passage" || link.closest(".item")) panel.querySelector("textarea")?.focus();
};
