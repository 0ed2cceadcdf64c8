// For an author's preview: reloads the page after each save, and lists the folder's problems.
export {};

/** @typedef {{edition: number, problems: {level: string, file: string, line: number, message: string}[]}} Status */

const POLL_MILLIS = 100;
const PROBLEMS_SHOWN = 200;

/** @returns {Promise<Status>} */
const status = async () => (await fetch("/preview")).json();

/** @param {Status["problems"]} problems */
const list = (problems) => {
  const errors = problems.filter((problem) => problem.level === "ERROR");
  const panel = Object.assign(document.createElement("details"), { className: "panel preview-problems" });
  panel.open = errors.length > 0;
  const textContent = `onbai check: ${errors.length} error(s), ${problems.length - errors.length} warning(s)`;
  panel.append(Object.assign(document.createElement("summary"), { textContent }));
  for (const { level, file, line, message } of [...new Set([...errors, ...problems])].slice(0, PROBLEMS_SHOWN)) {
    const className = level === "ERROR" ? "notice bad" : "notice warn";
    panel.append(Object.assign(document.createElement("p"), { className, textContent: `${file}:${line}: ${message}` }));
  }
  document.body.append(panel);
};

const first = await status();
if (first.problems.length > 0) list(first.problems);

for (let latest = first; latest.edition === first.edition; latest = await status().catch(() => first)) {
  await new Promise((wake) => setTimeout(wake, POLL_MILLIS));
}
location.reload();
