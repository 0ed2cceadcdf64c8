package onbai.authoring.exchange;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import onbai.authoring.exchange.moodle.GiftExport;
import onbai.core.course.Course;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The places where Moodle reads GIFT more narrowly than our importer does. */
class GiftExportTest {
    @TempDir
    Path temp;

    @Test
    void anArrowInAKeyDoesNotMakeAMatch() throws IOException {
        assertThat(export("blank", "Write [[p->x = 1]].")).contains("{\n\t%100%p->x \\= 1\n}");
        assertThat(export("blank", "Write [[p->x|(*p).x]]."))
                .contains("=%100%p-*>x\n", "=%100%(\\\\*p).x\n", "// it: Moodle will accept")
                .doesNotContain("->");
    }

    @Test
    void aStepHoldsNoEscape() throws IOException {
        assertThat(export("order", "Order them.\n\n1. `a: b = {c}`\n2. 0\n3. `\\n`"))
                .contains("none\n<code>a: b = &lbrace;c&rbrace;</code>\n<wbr>0\n<code>&bsol;n</code>\n}");
    }

    @Test
    void aRightSideNamesNoFormat() throws IOException {
        assertThat(export("match", "Pair them.\n\n- % -> % of it\n- b -> [1, 2]"))
                .contains("=[html]% -> % of it\n", "=b -> [1, 2]\n");
    }

    @Test
    void weightsAreOnesThatMoodleLists() throws IOException {
        String wrong = IntStream.range(0, 12).mapToObj(i -> "\n- [ ] no " + i).collect(joining());

        assertThat(export("choice", "Which?\n\n- [x] a\n- [x] b\n- [x] c" + wrong))
                .contains("~%33.33333%a\n", "~%-10%no 11\n");
    }

    /** Also checks that the file reads back as the same item. */
    private String export(String type, String body) throws IOException {
        Path folder = Files.createTempDirectory(temp, "course");
        Files.writeString(folder.resolve("a.md"), "::: " + type + " #it\n" + body + "\n:::\n");
        Course course = Imported.read(folder).course();
        var gift = new StringWriter();
        new GiftExport(course, "", sha256 -> new byte[0], gift).write();

        assertThat(Imported.of(temp, "again.gift", gift.toString()).summaries())
                .containsExactly(Imported.summary(course.items().get(0)));
        return gift.toString();
    }
}
