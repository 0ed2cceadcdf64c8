package onbai.core.course;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A course as read from its folder, not yet published.
 *
 * @param files the images and downloads that its lessons refer to, by SHA-256 in hex
 * @param pictures likewise, those that lie inside a lesson's own file, as a notebook's plots do
 * @param digest changes whenever a file that was read changes, and only then
 * @param folder the name of its folder
 * @param sources every file that was read, by path: copied into an empty folder of that name, they are the same course
 */
public record Draft(
        Course course,
        Map<String, Path> files,
        Map<String, CourseFile> pictures,
        List<Problem> problems,
        String digest,
        String folder,
        Map<String, Path> sources) {

    /** Its files and its pictures. */
    public Map<String, CourseFile> published() {
        Map<String, CourseFile> all = new HashMap<>(pictures);
        files.forEach((sha256, path) -> all.put(sha256, CourseFile.at(path)));
        return all;
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
