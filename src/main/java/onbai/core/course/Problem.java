package onbai.core.course;

/**
 * Something wrong in an author's files. An error blocks publishing; a warning does not.
 *
 * @param file relative to the folder that the author named
 * @param line from 1
 */
public record Problem(Level level, String file, int line, String message) {

    public enum Level implements Labelled {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return level == Level.ERROR;
    }
}
