// The page that stands in for the site: it lists what is on the device, or runs the review from its copy.
import { loadCopy } from "./copy.js";
import { runReview } from "./session.js";
import { keptLessons } from "./store.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const { element } = onbai;

const listLessons = () => {
  const lessons = keptLessons();
  for (const course of new Set(lessons.map((lesson) => lesson.course))) {
    const own = lessons.filter((lesson) => lesson.course === course);
    const list = element("ul", { className: "entries", lang: own[0].lang });
    own.forEach(({ url, title }) => list.appendChild(element("li", {})).append(element("a", { href: url, textContent: title })));
    find("#Lessons").append(element("h3", { textContent: course, lang: own[0].lang }), list);
  }
  find("#NoLessons").hidden = lessons.length > 0;
};

await onbai.device.cleared;
const copy = await loadCopy();
const query = new URLSearchParams(location.search);

if (copy && (location.pathname === "/review" || query.has("review"))) {
  find("#Kept").remove();
  find("#Session").hidden = false;
  const narrowedBy = ["course", "deck"].find((name) => query.get(name));
  runReview(copy, narrowedBy ? String(new URLSearchParams({ [narrowedBy]: query.get(narrowedBy) ?? "" })) : "");
} else {
  const due = copy?.queue("").due.length ?? 0;
  find("#Session").remove();
  find("#Kept").hidden = false;
  find("#NotKept").hidden = ["/", "/offline"].includes(location.pathname);
  find("#Due").hidden = !copy;
  find("#Due strong").textContent = find("#Due").dataset.text?.replace("#", String(due)) ?? "";
  find("#Due a").hidden = due === 0;
  listLessons();
  if (location.pathname !== "/offline") {
    find("#Retry").setAttribute("href", location.pathname + location.search);
    addEventListener("online", onbai.refresh);
  }
}
