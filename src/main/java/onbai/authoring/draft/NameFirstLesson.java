package onbai.authoring.draft;

import static java.util.stream.Collectors.toSet;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.core.course.Draft;
import onbai.core.course.Lesson;
import onbai.core.markdown.source.Names;

/**
 * Names a new course's starter lesson after the title that its author gave it. It is done for the first publish and not
 * in the stored draft, where it would take the file away from an open editor.
 */
@Singleton
record NameFirstLesson(Checkouts checkouts) {
    private static final String SLUG = "first-lesson";

    /** The draft stays as it is if another lesson has that address, or if the new name would break anything. */
    EditorDraft in(EditorDraft draft) {
        if (!StartCourse.isUnpublished(draft) || OrderLessons.hasContents(draft)) {
            return draft;
        }
        Draft read = checkouts.read(draft);
        List<Lesson> lessons = read.course().lessons();
        Set<String> taken = lessons.stream().map(Lesson::slug).collect(toSet());
        return lessons.stream()
                .filter(lesson -> lesson.slug().equals(SLUG) && lesson.file().endsWith(SLUG + ".md"))
                .filter(lesson -> draft.typed(draft.version(lesson.file())).isPresent())
                .filter(lesson -> !taken.contains(FileNames.stem(lesson.title())))
                .findFirst()
                .map(lesson -> renamed(draft, lesson))
                .filter(renamed -> checkouts.read(renamed).problems().size()
                        <= read.problems().size())
                .orElse(draft);
    }

    private static EditorDraft renamed(EditorDraft draft, Lesson lesson) {
        String stem = Names.last(lesson.file()).replace(SLUG + ".md", FileNames.stem(lesson.title()));
        return Renames.apply(
                draft, Map.of(lesson.file(), FileNames.free(draft, Names.parent(lesson.file()), stem, ".md")));
    }
}
