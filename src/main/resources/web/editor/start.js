// Starts a course from a file. Without one, the form is sent as any other.
import { sendFile } from "../send-file.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("Start"));
const chooser = /** @type {HTMLInputElement} */ (document.getElementById("File"));
document.getElementById("From")?.removeAttribute("hidden");

form.addEventListener("submit", async (event) => {
  const file = chooser.files?.[0];
  if (!file) return;
  event.preventDefault();
  const { title, address, lang } = onbai.entered(form);
  form.setAttribute("aria-busy", "true");
  const reply = await sendFile("/new-course/upload", { title: title[0], address: address[0], lang: lang[0] }, file);
  form.removeAttribute("aria-busy");
  if (!reply.ok) return onbai.say(form, reply.html);
  form.dispatchEvent(new Event("onbai:sent", { bubbles: true }));
  if (reply.redirect) return location.assign(reply.redirect);
  form.outerHTML = reply.html;
  /** @type {HTMLElement} */ (document.querySelector("main [role=status]")).focus();
});
