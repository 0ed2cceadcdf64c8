package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import onbai.core.course.Course;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import org.junit.jupiter.api.Test;

/** A course that uses all of the syntax, against its exact output. */
class TourTest {
    static final Path TOUR = Path.of("src/test/resources/markdown/tour");

    @Test
    void readsAsExpected() throws IOException {
        Draft draft = new Folder(TOUR).draft();
        assertThat(draft.problems()).isEmpty();
        assertThat(draft.files().values())
                .containsExactly(TOUR.resolve("img/dot.svg").toAbsolutePath());
        assertThat(describe(draft.course()))
                .isEqualToNormalizingNewlines(Files.readString(TOUR.resolveSibling("tour.txt")));
    }

    static String describe(Course course) {
        List<String> out = new ArrayList<>();
        out.add("COURSE %s | %s | %s"
                .formatted(course.slug(), course.title(), course.description().html()));
        for (Lesson lesson : course.lessons()) {
            out.add("\nLESSON %s | %s | %s".formatted(lesson.slug(), lesson.title(), lesson.modules()));
            lesson.outline().forEach(heading -> out.add(heading.toString()));
            out.add(lesson.body().html());
            lesson.items().forEach(item -> describe(item, out));
        }
        return String.join("\n", out) + "\n";
    }

    private static void describe(Item item, List<String> out) {
        out.add("\nITEM %s #%s %s line %d under %s, keys %s"
                .formatted(item.type(), item.id(), item.attributes(), item.line(), item.section(), item.blanks()));
        out.add(item.prompt().html());
        for (Item.Option option : item.options()) {
            String partner =
                    option.partner() == null ? "" : " => " + option.partner().html();
            out.add((option.marked() ? "[x] " : "[ ] ")
                    + option.label().html()
                    + partner
                    + option.feedback().html());
        }
        item.fields().forEach((label, prose) -> out.add(label + ": " + prose.html()));
    }
}
