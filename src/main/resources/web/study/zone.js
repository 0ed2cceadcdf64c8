// Offers to move the account to the device's time zone. Offsets are compared, since one zone may have several names.
export {};

const offer = /** @type {HTMLElement} */ (document.getElementById("ZoneOffer"));
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const offsetSeconds = -60 * new Date(1000 * Number(offer.dataset.now)).getTimezoneOffset();
const text = /** @type {HTMLElement} */ (offer.querySelector("[data-text]"));

text.textContent = text.dataset.text?.replace("#", zone.replaceAll("_", " ")) ?? "";
offer.hidden = offsetSeconds === Number(offer.dataset.offset) || onbai.device.recall("declined zone") === zone;

offer.querySelector("[type=button]")?.addEventListener("click", () => {
  onbai.device.keep("declined zone", zone);
  offer.hidden = true;
});
