package onbai.authoring.source;

/**
 * A change of one file that was published from the browser.
 *
 * @param before a digest, or {@link Source#NO_FILE}; as is {@code after}
 * @param takenIn a folder has been published since
 */
public record Edit(String path, String before, String after, boolean takenIn) {}
