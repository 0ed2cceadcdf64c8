// The page that takes an LMS's gradebook.
import { sendFile } from "./send-file.js";

document.addEventListener(
  "submit",
  async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const { upload, mostMegabytes, tooLarge } = form.dataset;
    const file = new FormData(form).get("file");
    if (!upload || !(file instanceof File) || !file.size || event.defaultPrevented) return;
    event.preventDefault();
    if (file.size > Number(mostMegabytes) * 2 ** 20) return onbai.say(form, onbai.notice("bad", tooLarge));
    form.setAttribute("aria-busy", "true");
    const { pathname, searchParams } = new URL(upload, location.href);
    const reply = await sendFile(pathname, Object.fromEntries(searchParams), file);
    if (reply.redirect) return location.assign(reply.redirect);
    form.removeAttribute("aria-busy");
    onbai.say(form, reply.html);
  },
  true,
);
