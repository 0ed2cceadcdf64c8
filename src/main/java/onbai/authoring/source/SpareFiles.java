package onbai.authoring.source;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.core.markdown.source.CaptionFiles;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.media.Recording;

/**
 * Files that were added in the browser, and that a folder's course has no use for. A folder hands over only what its
 * lessons use, so their absence does not say that its author removed them, and they stay in the source.
 */
final class SpareFiles {
    private SpareFiles() {}

    /**
     * Their digests, by path.
     *
     * @param folder the paths that it hands over
     */
    static Map<String, String> of(Source onSite, List<EditedFile> edited, Set<String> folder) {
        Map<String, String> spare = new HashMap<>();
        for (EditedFile file : edited) {
            String path = file.path();
            if (file.isNew()
                    && !folder.contains(path)
                    && (!isAlwaysRead(path) || !SourcePaths.exerciseOf(path).isEmpty())) {
                spare.put(path, file.onSite());
            }
        }
        // These are read though no lesson names them: all of an exercise's files, and a recording's captions.
        Set<String> shared = onSite.files().keySet().stream()
                .filter(path -> !spare.containsKey(path))
                .map(SourcePaths::exerciseOf)
                .filter(exercise -> !exercise.isEmpty())
                .collect(toSet());
        spare.keySet().removeIf(path -> shared.contains(SourcePaths.exerciseOf(path)));
        var captions = new CaptionFiles();
        spare.keySet().stream().filter(Recording::isCaptions).forEach(captions::add);
        folder.stream()
                .filter(path -> Recording.of(path).isPresent())
                .flatMap(recording -> captions.beside(recording).stream())
                .forEach(beside -> spare.remove(beside.file()));
        return spare;
    }

    private static boolean isAlwaysRead(String path) {
        return CourseFiles.isLesson(path) || path.equals(CourseFiles.COURSE) || path.endsWith("/" + CourseFiles.MODULE);
    }
}
