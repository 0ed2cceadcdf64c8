package onbai.authoring.source;

import java.util.Map;

/**
 * The files of one revision.
 *
 * @param folder the name of the folder that they were in
 * @param files the SHA-256 of each, by its path
 */
public record Source(long id, String folder, Map<String, String> files) {
    /** In place of the digest of a file that is not there. */
    public static final String NO_FILE = "";

    public String version(String path) {
        return files.getOrDefault(path, NO_FILE);
    }
}
