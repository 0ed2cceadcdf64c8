package onbai.authoring.editor;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import onbai.authoring.draft.EditorDraft;
import onbai.core.course.Draft;
import onbai.core.course.Lesson;
import onbai.core.course.Problem;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;

/**
 * A draft's lessons under their folders, and its other files.
 *
 * @param folders those that a new lesson may go into
 */
public record Outline(
        EditorUrls at,
        EditorDraft draft,
        String lang,
        List<Entry> entries,
        List<String> folders,
        List<String> otherFiles,
        List<Problem> problems) {
    private static final int MOST_FILES_LISTED = 1_000;

    /** A lesson, or a module's folder. {@code first} and {@code last} are among those that it can change places with. */
    public record Entry(String path, String title, int depth, boolean module, boolean first, boolean last) {}

    static Outline of(EditorDraft draft, Draft read) {
        Map<String, String> titles = new LinkedHashMap<>();
        for (Lesson lesson : read.course().lessons()) {
            List<String> steps = Splitter.on('/').splitToList(lesson.file());
            for (int depth = 1; depth < steps.size(); depth++) {
                int module = lesson.modules().size() - (steps.size() - depth);
                titles.putIfAbsent(
                        String.join("/", steps.subList(0, depth)),
                        module >= 0 ? lesson.modules().get(module) : steps.get(depth - 1));
            }
            titles.put(lesson.file(), lesson.title());
        }
        Map<String, List<String>> byFolder =
                titles.keySet().stream().filter(path -> !Names.isIndex(path)).collect(groupingBy(Names::parent));
        List<Entry> entries = new ArrayList<>();
        titles.forEach((path, title) -> {
            List<String> siblings =
                    Names.isIndex(path) ? List.of(path) : requireNonNull(byFolder.get(Names.parent(path)));
            entries.add(new Entry(
                    path,
                    title,
                    CharMatcher.is('/').countIn(path),
                    !draft.has(path),
                    path.equals(siblings.get(0)),
                    path.equals(Iterables.getLast(siblings))));
        });
        return new Outline(
                new EditorUrls(draft.course().slug()),
                draft,
                read.course().lang(),
                entries,
                entries.stream().filter(Entry::module).map(Entry::path).toList(),
                draft.files().keySet().stream()
                        .filter(path -> !titles.containsKey(path) && !path.equals(CourseFiles.COURSE))
                        .limit(MOST_FILES_LISTED)
                        .toList(),
                read.problems());
    }

    public boolean isChanged(String path) {
        return draft.change(path).isPresent();
    }

    public boolean isNew(String path) {
        return draft.change(path)
                .filter(file -> file.isNew() && file.origin().isEmpty())
                .isPresent();
    }

    public boolean hasError(String path) {
        return problems.stream()
                .anyMatch(problem -> problem.isError() && problem.file().equals(path));
    }
}
