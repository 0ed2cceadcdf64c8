// Sends an LMS's gradebook as the whole body of a request, since it may be too large for a form.
export {};

const LONGEST_MS = 10 * 60_000;

document.addEventListener(
  "submit",
  async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const { upload, mostMegabytes, tooLarge } = form.dataset;
    const file = new FormData(form).get("file");
    if (!upload || !(file instanceof File) || !file.size || event.defaultPrevented) return;
    event.preventDefault();
    if (file.size > Number(mostMegabytes) * 2 ** 20) return onbai.say(form, onbai.notice("bad", tooLarge).outerHTML);
    form.setAttribute("aria-busy", "true");
    const headers = { "Content-Type": "application/octet-stream" };
    const reply = await onbai.request(upload, { method: "POST", body: file, headers, signal: AbortSignal.timeout(LONGEST_MS) });
    if (reply.redirect) return location.assign(reply.redirect);
    form.removeAttribute("aria-busy");
    onbai.say(form, reply.html);
  },
  true,
);
