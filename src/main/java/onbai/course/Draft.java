package onbai.course;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A course as read from its folder, not yet published.
 *
 * @param files the images and downloads that its lessons refer to, by SHA-256 in hex
 * @param digest changes whenever a file that was read changes, and only then
 */
public record Draft(Course course, Map<String, Path> files, List<Problem> problems, String digest) {

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
