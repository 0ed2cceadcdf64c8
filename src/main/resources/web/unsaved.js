// A copy on the device of what saves itself as one types, until the server has confirmed it. Sign-out clears them all.

/** A save whose reply was lost may have landed, so the server may hold any of the last few. */
const VERSIONS_KNOWN = 4;

export class Unsaved {
  /**
   * @param {string} key names the owner too, since the device may be shared
   * @param {string} saved what the server holds
   */
  constructor(key, saved) {
    this.key = key;
    this.saved = saved;
    this.known = [saved];
    /** The server's name for the version that was typed over, if it has such names. */
    this.base = "";
  }

  /** @param {string} value as it stands now */
  keep(value) {
    onbai.keep("localStorage", this.key, { value, known: this.known, base: this.base });
  }

  /** @param {string} value */
  sending(value) {
    this.known = [...new Set([...this.known, value])].slice(-VERSIONS_KNOWN);
    this.keep(value);
  }

  /**
   * @param {string} saved what the server has confirmed
   * @param {string} value as it stands now
   */
  confirmed(saved, value) {
    this.saved = saved;
    this.known = [saved];
    if (value === saved) this.drop();
    else this.keep(value);
  }

  /**
   * Whether the server is sure to hold this already.
   * @param {string} value
   */
  holdsOnly(value) {
    return this.known.every((version) => version === value);
  }

  drop() {
    onbai.keep("localStorage", this.key, null);
  }

  /**
   * Puts back what an earlier page left unsaved. If something else was saved since, that stays, and the reader chooses.
   * @param {Element} form
   * @param {(value: string, olderBase?: string) => void} use
   */
  restore(form, use) {
    /** @type {{value: string, known: string[], base?: string} | null} */
    const left = onbai.recall("localStorage", this.key);
    if (!left || left.value === this.saved) return this.drop();
    if (left.known.includes(this.saved)) return use(left.value);
    const { otherVersion, useOtherVersion } = document.body.dataset;
    const offer = onbai.notice("warn row apart offer", otherVersion);
    const button = onbai.element("button", { type: "button", className: "button small secondary", textContent: useOtherVersion });
    button.addEventListener("click", () => {
      offer.remove();
      use(left.value, left.base);
    });
    offer.append(button);
    form.append(offer);
  }
}
