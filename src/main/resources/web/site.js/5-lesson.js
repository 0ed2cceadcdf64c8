// Adds what is personal to a lesson's shared page, and follows the reader down its outline.

/**
 * @typedef {{done: boolean, answer: string[], verdict: string}} Answered
 * @typedef {{name?: string, dates?: string, writes?: boolean, quiet: boolean, progress: {done: number}, done: string[], items: Record<string, Answered>}} LessonState
 */

const lesson = /** @type {HTMLElement | null} */ (document.querySelector(".lesson"));

/** @param {string} selector */
const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

/** @type {Map<string | undefined, Answered>} what the server said of items that have not been tried since */
const earlier = new Map();

/**
 * Says how an answer fared, if it is the one that stands in the item.
 * @param {HTMLElement} item
 */
const markEarlier = (item) => {
  const { answer, verdict } = earlier.get(item.dataset.item) ?? { answer: [], verdict: "" };
  const standing = onbai.entered(item).answer ?? [];
  if (item.dataset.verdict || answer.join("") === "" || JSON.stringify(standing) !== JSON.stringify(answer)) return;
  item.dataset.verdict = verdict;
  const gaps = item.querySelectorAll(".gap");
  if (verdict === "correct" || gaps.length === 1) gaps.forEach((gap) => gap.setAttribute("data-verdict", verdict));
  // "Done" says enough of a right answer.
  const textContent = lesson?.getAttribute(`data-was-${verdict}`);
  if (!textContent) return;
  const feedback = onbai.element("div", { className: "item-feedback" });
  feedback.appendChild(document.createElement("p")).append(onbai.element("strong", { className: "item-verdict", textContent }));
  item.querySelector(".item-actions")?.before(feedback);
};

/**
 * @param {HTMLElement} item
 * @param {Answered} answered
 */
const restore = (item, answered) => {
  if (answered.done) item.dataset.done = "";
  if (item.dataset.verdict) return;
  earlier.set(item.dataset.item, answered);
  // An item that draws numbers fetches them together with the answer that belongs to them.
  if (!item.matches("[data-drawn], [data-touched], :has([name=hinted])")) onbai.enter(item, { answer: answered.answer });
  item.dataset.touched = "";
  markEarlier(item);
};

const tally = () => {
  const [box] = all("[data-tally]");
  if (!box) return;
  const items = all(".item");
  const open = items.filter((item) => !("done" in item.dataset));
  box.toggleAttribute("data-done", open.length === 0);
  box.querySelector("[data-count]")?.replaceChildren(`${items.length - open.length}/${items.length}`);
  box.querySelector("[data-first-open]")?.setAttribute("href", `#${open[0]?.id}`);
};

/** @param {string} url */
const personalise = async (url) => {
  const response = await fetch(url, { headers: { Accept: "application/json" } });
  if (!response.ok) return;
  const state = /** @type {LessonState} */ (await response.json());
  document.documentElement.toggleAttribute("data-signed-in", state.name !== undefined);
  lesson?.toggleAttribute("data-quiet", state.quiet);
  all("[data-reader-name]").forEach((link) => link.replaceChildren(state.name ?? ""));
  all("[data-for-authors]").forEach((link) => (link.hidden = !state.writes));
  all("[data-dates]").forEach((line) => Object.assign(line, { textContent: state.dates ?? "", hidden: !state.dates }));
  all(".lesson-contents progress").forEach((bar) => bar.setAttribute("value", String(state.progress.done)));
  all("[data-lesson]").forEach((row) => row.toggleAttribute("data-done", state.done.includes(row.dataset.lesson ?? "")));
  for (const item of all(".item")) {
    const id = item.dataset.item ?? "";
    if (Object.hasOwn(state.items, id)) restore(item, state.items[id]);
  }
  tally();
};

const followOutline = () => {
  const links = all(".lesson-outline a");
  const headings = links.map((link) => document.getElementById(link.getAttribute("href")?.slice(1) ?? ""));
  const observer = new IntersectionObserver(
    () => {
      const reached = headings.findLastIndex((one) => one && one.getBoundingClientRect().top < innerHeight / 3);
      links.forEach((link, index) => (link.ariaCurrent = index === reached ? "location" : null));
    },
    { rootMargin: "100000px 0px -67% 0px" },
  );
  headings.forEach((heading) => heading && observer.observe(heading));
};

/** In a long course, the contents scroll to the lesson that is open. */
const showPlaceInContents = () => {
  const [contents] = all(".lesson-contents");
  const [here] = all(".lesson-contents [aria-current]");
  if (here && here.offsetTop > contents.clientHeight * 0.7) contents.scrollTop = here.offsetTop - contents.clientHeight / 2;
};

if (lesson) {
  const refresh = () => {
    // Offline, the lesson still reads as it is.
    if ("signedIn" in document.documentElement.dataset) personalise(lesson.dataset.state ?? "").catch(() => {});
  };
  lesson.addEventListener("input", (event) => /** @type {Element} */ (event.target).closest(".item")?.setAttribute("data-touched", ""));
  refresh();
  followOutline();
  showPlaceInContents();
  lesson.addEventListener("onbai:item", (event) => {
    const item = /** @type {HTMLElement} */ (event.target);
    // Only the first reply can be the numbers that go with the earlier answer.
    markEarlier(item);
    earlier.delete(item.dataset.item);
    tally();
    if (!lesson.querySelector(".item:not([data-done])")) refresh();
  });
}
