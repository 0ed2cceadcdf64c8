export {};

const inFrame = window.top !== window;

// Our cookies do not reach a frame on another site, so the lesson opens in a window of its own.
const opens = document.querySelector("form[data-opens]");
if (opens instanceof HTMLFormElement) {
  opens.querySelector("[name=zone]")?.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
  if (inFrame) {
    opens.target = "_blank";
    opens.querySelector("[data-in-frame]")?.removeAttribute("hidden");
  } else if ("begunHere" in opens.dataset) {
    opens.submit();
  }
}

const returns = document.querySelector("form[data-returns]");
if (returns instanceof HTMLFormElement) returns.submit();

// Sent with nothing ticked, the LMS would only close its dialogue.
const boxes = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".offers [type=checkbox]"))];
const allowAdding = () => document.querySelector(".offers button")?.toggleAttribute("disabled", !boxes.some((box) => box.checked));
if (boxes.length) {
  allowAdding();
  document.addEventListener("change", allowAdding);
}

document.querySelector("[data-close]")?.addEventListener("click", () => (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"));
