package onbai.core.course;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A course as read from its folder, not yet published.
 *
 * @param files the images and downloads that its lessons refer to, by SHA-256 in hex
 * @param digest changes whenever a file that was read changes, and only then
 * @param folder the name of its folder
 * @param sources every file that was read, by path: copied into an empty folder of that name, they are the same course
 */
public record Draft(
        Course course,
        Map<String, Path> files,
        List<Problem> problems,
        String digest,
        String folder,
        Map<String, Path> sources) {

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
