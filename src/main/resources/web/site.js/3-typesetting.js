// Loads the highlighter, KaTeX and Mermaid only when a page or a fragment has something for them.
const assets = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} path under web/lib */
const load = (path) => {
  if (!loading.has(path)) {
    const url = new URL(`lib/${path}`, assets).href;
    const element = path.endsWith(".css")
      ? onbai.element("link", { rel: "stylesheet", href: url })
      : onbai.element("script", { src: url });
    loading.set(path, new Promise((onload, onerror) => document.head.append(Object.assign(element, { onload, onerror }))));
  }
  return loading.get(path);
};

/** Names that other tools use, as the highlighter knows them. */
const LANGUAGES = new Map(Object.entries({ "c++": "cpp", "c#": "csharp", console: "shell-session", cmd: "batch", x86asm: "nasm", nohighlight: "none", aquascope: "rust", vue: "markup" }));

/** @param {Element} root */
const highlight = (root) => {
  Prism.plugins.autoloader.languages_path = new URL("lib/prism/", assets).href;
  for (const code of root.querySelectorAll("pre > code[class*=language-]")) {
    const known = LANGUAGES.get(code.className.replace("language-", ""));
    if (known) code.className = `language-${known}`;
    // Highlighting rewrites the content, and would drop a blank.
    if (!code.firstElementChild) Prism.highlightElement(code);
  }
};

/**
 * Spells as KaTeX wants it what MathJax also accepts.
 * @param {string} tex
 */
const fromMathJax = (tex) =>
  tex
    .replace(/\\begin\{eqnarray\*?\}/g, "\\begin{darray}{rclclclcl}")
    .replace(/\\end\{eqnarray\*?\}/g, "\\end{darray}")
    .replace(/\\text[a-z]*\{[^{}$]*\}/g, (text) => text.replace(/\\?_/g, "\\_"))
    .replace(/\\./g, (escape) => (escape === "\\*" ? "*" : escape));

/** @param {Element} root */
const setFormulas = async (root) => {
  const formulas = [...root.querySelectorAll(".math:not(:has(*))")];
  if (formulas.length === 0) return;
  await Promise.all([load("katex/katex.min.js"), load("katex/katex.min.css")]);
  if (formulas.some((one) => /\\(?:ce|pu)\b/.test(one.textContent ?? ""))) await load("katex/contrib/mhchem.min.js");
  for (const formula of formulas.filter((one) => !one.firstElementChild)) {
    const displayMode = formula.classList.contains("display");
    katex.render(fromMathJax(formula.textContent ?? ""), formula, { displayMode, throwOnError: false, strict: false, maxSize: 50 });
    if (formula.scrollWidth > formula.clientWidth && displayMode) formula.setAttribute("tabindex", "0");
  }
};

/** Below this a diagram's text cannot be read, so its box scrolls instead. */
const SMALLEST_SCALE = 0.6;
/** Mermaid's own list, which a longer one replaces. */
const MERMAID_LOCKED = ["secure", "securityLevel", "startOnLoad", "maxTextSize", "suppressErrorRendering", "maxEdges"];
let diagramCount = 0;

const MERMAID = new URL("lib/mermaid/", assets).href;

/** Set to the present colours. It fetches the code for each kind of diagram when it first draws one. */
const loadMermaid = async () => {
  /** @type {{default: Mermaid}} */
  const { default: mermaid } = await import(`${MERMAID}mermaid.esm.min.mjs`);
  const tokens = getComputedStyle(document.documentElement);
  const token = (/** @type {string} */ name) => tokens.getPropertyValue(`--${name}`);
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    // What a diagram's own settings cannot change. The last four would let it write CSS for the whole page.
    secure: [...MERMAID_LOCKED, "themeCSS", "themeVariables", "fontFamily", "altFontFamily"],
    suppressErrorRendering: true,
    sequence: { mirrorActors: false },
    theme: "base",
    themeVariables: {
      darkMode: dark.matches,
      fontFamily: token("sans"),
      background: token("surface"),
      primaryColor: token("accent-soft"),
      primaryBorderColor: token("accent"),
      primaryTextColor: token("ink"),
      secondaryColor: token("sunken"),
      tertiaryColor: token("sunken"),
      lineColor: token("muted"),
      edgeLabelBackground: token("surface"),
      noteBkgColor: token("warn-soft"),
      noteTextColor: token("ink"),
      noteBorderColor: token("warn"),
    },
  });
  return mermaid;
};

/** @param {HTMLElement[]} boxes */
const drawDiagrams = async (boxes) => {
  if (boxes.length === 0) return;
  const mermaid = await loadMermaid().catch(() => null);
  if (!mermaid) return boxes.forEach((box) => (box.dataset.failed = ""));
  for (const box of boxes) {
    box.dataset.source ??= box.textContent ?? "";
    try {
      box.innerHTML = (await mermaid.render(`Diagram-${++diagramCount}`, box.dataset.source)).svg;
      // Mermaid lets a label hold a form, which would post to this site as whoever presses its button.
      box.querySelectorAll("form, button, input, select, textarea").forEach((control) => control.remove());
      const { style, viewBox } = /** @type {SVGSVGElement} */ (box.firstElementChild);
      style.minWidth = `${viewBox.baseVal.width * SMALLEST_SCALE}px`;
      style.minHeight = `${viewBox.baseVal.height * SMALLEST_SCALE}px`;
    } catch {
      box.dataset.failed = "";
    }
  }
};

// Only Mermaid knows which of its files a diagram needs, so one of each sort is drawn unseen, and what came is noted.
onbai.diagramFiles = async (sources) => {
  const mermaid = await loadMermaid();
  const drawn = new Set();
  for (const source of sources) {
    try {
      // Formulas and another layout have files of their own.
      const sort = [mermaid.detectType(source), source.includes("$$"), source.match(/layout.*/g)].join();
      if (!drawn.has(sort)) await mermaid.render(`Diagram-${++diagramCount}`, source);
      drawn.add(sort);
    } catch {
      // A diagram with a mistake shows its source, with a signal or without.
    }
  }
  return performance.getEntriesByType("resource").map(({ name }) => name).filter((url) => url.startsWith(MERMAID));
};
// A browser stops noting files at 250, which a lesson's pictures or a long review can reach.
performance.setResourceTimingBufferSize(10_000);

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.addEventListener("change", () => drawDiagrams(diagrams(document.body).filter((box) => box.dataset.source)));

/** @param {Element} root */
const diagrams = (root) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("pre.mermaid"))];
const undrawn = () => diagrams(document.body).filter((box) => !box.dataset.source);

/**
 * Mermaid is over 200 KB, so it waits until a diagram is near. It then draws them all, as a printout needs.
 * @param {string} rootMargin how near
 */
const awaitDiagram = (rootMargin) =>
  new IntersectionObserver(
    (entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      drawDiagrams(undrawn());
    },
    { rootMargin },
  );

// Until the reader scrolls, near means on the screen. From then on it is a screen ahead, for a slow connection's sake.
let nearing = awaitDiagram("0px");
const lookAhead = () => {
  nearing.disconnect();
  nearing = awaitDiagram("100% 0px");
  undrawn().forEach((box) => nearing.observe(box));
};
addEventListener("scroll", lookAhead, { once: true });

// htmx announces the whole page once, and then each fragment that it puts in.
document.addEventListener("htmx:load", (event) => {
  const root = /** @type {Element} */ (event.target);
  highlight(root);
  setFormulas(root);
  for (const box of diagrams(root)) {
    box.tabIndex = 0; // It may scroll.
    box.dataset.waiting = document.body.dataset.drawing;
    nearing.observe(box);
  }
});
