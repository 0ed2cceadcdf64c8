// Sends a file as the whole body of a request, since it may be too large for a form.

const LONGEST_MS = 15 * 60_000;

/**
 * @param {string} url
 * @param {Record<string, string>} fields
 * @param {File} file
 */
export const sendFile = (url, fields, file) =>
  onbai.request(`${url}?${new URLSearchParams({ ...fields, name: file.name })}`, {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
    signal: AbortSignal.timeout(LONGEST_MS),
  });
