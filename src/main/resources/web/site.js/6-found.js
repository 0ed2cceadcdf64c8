// Leads from a search hit to its passage. The address says which words were found, and which stand near them.

/** As the search index cuts a text. */
const WORD = /[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}])+[+#]{0,2}/gu;
const PASSAGE = "p, li, tr, dt, dd, pre, h2, h3, h4, h5, h6, summary, figcaption, blockquote, .prose";

/** @param {Element} element */
const textsIn = (element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  return texts;
};

/**
 * @param {Text} text
 * @param {string[]} words
 */
const placesIn = (text, words) => [...text.data.matchAll(WORD)].filter(([word]) => words.includes(word));

/**
 * Of the passages that have a found word, the first with the most of the words near it.
 * @param {Element} body
 * @param {string[]} found
 * @param {string[]} near
 */
const bestPassage = (body, found, near) => {
  /** @type {Map<Element | null | undefined, Text[]>} */
  const passages = new Map();
  for (const text of textsIn(body)) {
    const passage = text.parentElement?.closest(PASSAGE);
    passages.set(passage, [...(passages.get(passage) ?? []), text]);
  }
  const scored = [...passages].map(([passage, texts]) => {
    const words = new Set(texts.flatMap((text) => text.data.match(WORD) ?? []));
    const count = (/** @type {string[]} */ wanted) => wanted.filter((word) => words.has(word)).length;
    return { passage, score: count(found) && count(found) + count(near) };
  });
  return /** @type {HTMLElement | undefined} */ (scored.filter((one) => one.score).sort((one, other) => other.score - one.score)[0]?.passage);
};

/**
 * Code, formulas and diagrams are set from their bare text, so they get no marks, and their passage is framed.
 * @param {Element} passage
 * @param {string[]} found
 */
const markWords = (passage, found) => {
  for (const text of textsIn(passage).filter((one) => !one.parentElement?.closest("pre, .math, select"))) {
    for (const place of placesIn(text, found).reverse()) {
      const range = new Range();
      range.setStart(text, place.index);
      range.setEnd(text, place.index + place[0].length);
      range.surroundContents(onbai.element("mark", { className: "found" }));
    }
  }
};

const showFound = () => {
  const asked = new URLSearchParams(location.hash.slice(1));
  const body = document.querySelector(".lesson-text > .prose");
  const found = asked.get("Found")?.split(" ");
  const passage = body && found && bestPassage(body, found, asked.get("Near")?.split(" ") ?? []);
  if (!passage) return;
  markWords(passage, found);
  passage.dataset.found = "";
  for (const fold of body.querySelectorAll("details")) fold.open ||= fold.contains(passage);
  // After a reload or a step back, the browser knows better where the reader was.
  if (/** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]).type !== "navigate") return;
  passage.tabIndex = -1;
  passage.focus({ preventScroll: true });
  (passage.querySelector(".found") ?? passage).scrollIntoView({ block: "center", behavior: "instant" });
};

showFound();
