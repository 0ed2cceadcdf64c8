// One player sounds at a time, and a link to a listed host's video gets a cover that loads it on a click.

/** @param {ParentNode} root */
const playersIn = (root) => /** @type {NodeListOf<HTMLMediaElement>} */ (root.querySelectorAll("audio, video"));

document.addEventListener(
  "play",
  ({ target }) => {
    if (/** @type {HTMLMediaElement} */ (target).muted) return;
    playersIn(document).forEach((other) => other !== target && !other.muted && other.pause());
  },
  true,
);

/** @type {Promise<string[]> | undefined} */
let videoHosts;

/** @param {HTMLAnchorElement} link */
const coverVideo = async (link) => {
  videoHosts ??= onbai.request("/video/hosts").then((reply) => (reply.ok ? JSON.parse(reply.html) : []));
  if (!(await videoHosts).includes(link.hostname.replace(/^www\./, ""))) return;
  const cover = await onbai.request(`/video/cover?url=${encodeURIComponent(link.href)}`);
  if (cover.status === 200 && !link.previousElementSibling) link.insertAdjacentHTML("beforebegin", cover.html);
};

document.addEventListener("htmx:load", (event) => {
  const links = /** @type {Element} */ (event.target).querySelectorAll(".prose p > a:only-child:not([href^='#'])");
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (links)) {
    const isAlone = link.parentElement?.textContent?.trim() === link.textContent?.trim();
    if (isAlone && link.origin !== location.origin) coverVideo(link);
  }
});

document.addEventListener("click", (event) => {
  const cover = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (event.target).closest(".hosted-video > a"));
  if (!cover) return;
  event.preventDefault();
  const title = cover.parentElement?.nextElementSibling?.textContent;
  const frame = onbai.element("iframe", { src: cover.href, title });
  frame.allow = "autoplay *; fullscreen *; picture-in-picture *; encrypted-media *";
  playersIn(document).forEach((other) => other.pause());
  cover.replaceWith(frame);
  frame.focus();
});
