package onbai.catalog;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.authoring.lineage.Digested;
import onbai.authoring.publishing.Plan.Change;
import onbai.authoring.publishing.Revisions.Summary;
import onbai.core.course.Access;
import onbai.core.course.Course;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every release to what earlier ones stored. The README beside the fixtures says what each file is. */
class StoredFormatTest {
    private static final Path FIXTURES = Path.of("src/test/resources/stored");
    private static final StoredFormat FORMAT = StoredFormat.CURRENT;
    private static final List<Class<?>> STORED =
            List.of(Revision.class, Summary.class, Lesson.class, Prose.class, Item.class);
    private static final String IMAGE = "1923fb758c84b413e6e66dacf853ccaab86ed92d5d92f8c89f2048d734ec9224";

    static IntStream formats() {
        return IntStream.rangeClosed(1, FORMAT.number());
    }

    @Test
    void noStoredRecordChangesWithoutANewFormat() throws IOException {
        Map<String, String> shapes = new TreeMap<>();
        STORED.forEach(type -> describe(type, shapes));
        String now = String.join("\n", shapes.values()) + "\n";
        Path released = FIXTURES.resolve(FORMAT.number() + "/records.txt");

        assertThat(Files.exists(released) ? Files.readString(released) : "")
                .withFailMessage("""
                        The stored records are not those of %s, so sites could not read their courses.
                        Leave the fixtures of released formats as they are. Add an upgrader to StoredFormat.CURRENT,
                        and a folder of fixtures for the new format as %s/README.md says. Its records.txt is:
                        %s""", released, FIXTURES, now)
                .isEqualTo(now);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aRevisionAndItsSummaryReadAsTheyWereWritten(int format) throws IOException {
        Revision revision = revision(format);

        assertThat(revision.course())
                .isEqualTo(new Course(
                        "golden",
                        "Golden course",
                        "en",
                        "An Nguyễn",
                        Access.SIGN_IN,
                        new Prose(
                                "Every **stored** field.",
                                "<p>Every <strong>stored</strong> field.</p>",
                                "Every stored field.",
                                List.of()),
                        Map.of("level", "first-year"),
                        List.of()));
        assertThat(revision.lessons()).map(Revision.StoredLesson::id).containsExactly(1L, 2L, 3L);
        assertThat(revision.lessons().get(1).items()).containsExactly(new Revision.ItemVersion(10, 110));
        assertThat(FORMAT.read(rows(format, "revision").get(0).get(2), Summary.class))
                .isEqualTo(new Summary(
                        Map.of(Change.NEW, 1, Change.MOVED, 2),
                        Map.of(Change.RESTORED, 3, Change.REWORDED, 4, Change.REKEYED, 5, Change.RETIRED, 6)));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void lessonsReadAsTheyWereWritten(int format) throws IOException {
        List<Lesson> lessons = course(format).lessons();

        assertThat(lessons)
                .extracting(
                        Lesson::slug,
                        Lesson::title,
                        Lesson::kind,
                        Lesson::access,
                        Lesson::draft,
                        Lesson::modules,
                        Lesson::file,
                        Lesson::settings)
                .containsExactly(
                        tuple(
                                "elements",
                                "Elements",
                                Lesson.Kind.LESSON,
                                Access.OPEN,
                                false,
                                List.of("Atoms"),
                                "01-atoms/01-elements.md",
                                Map.of()),
                        tuple(
                                "test",
                                "Test",
                                Lesson.Kind.CHECKPOINT,
                                Access.PREMIUM,
                                false,
                                List.of(),
                                "02-test.md",
                                Map.of("attempts", "2")),
                        tuple(
                                "summary",
                                "Summary",
                                Lesson.Kind.CHEATSHEET,
                                Access.SIGN_IN,
                                true,
                                List.of(),
                                "03-summary.md",
                                Map.of()));
        assertThat(lessons.get(0).outline()).containsExactly(new Lesson.Heading(2, "The nucleus", "nucleus"));
        assertThat(lessons.get(0).body().files()).containsExactly(IMAGE);
        assertThat(lessons.get(0).body().html()).contains("Hạt nhân holds <em>protons</em>.", Item.slot(8));
        assertThat(course(format).items()).isEqualTo(List.copyOf(items(format).values()));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void itemsReadAsTheyWereWritten(int format) throws IOException {
        Map<String, Item> items = items(format);
        Item salt = items.get("salt");

        assertThat(items.values())
                .map(Item::type)
                .containsExactly(
                        "blank", "choice", "choice", "card", "number", "order", "match", "code", "lab", "number");
        assertThat(salt)
                .extracting(Item::stamped, Item::attributes, Item::blanks, Item::section, Item::line)
                .containsExactly(true, Map.of("exact", "true"), List.of("sodium", "chlorine|chloride"), "nucleus", 12);
        assertThat(salt.prompt().html()).contains("Salt is " + Item.blankSlot(0));
        assertThat(salt.source()).contains("Salt is [[sodium]]");
        assertThat(salt.field("hint").markdown()).isEqualTo("Think of **NaCl**.");
        assertThat(salt.field("why").text()).isEqualTo("It is an ionic solid.");
        assertThat(items.get("lightest").prompt().files()).containsExactly(IMAGE);
        assertThat(items.get("lightest").options())
                .extracting(
                        option -> option.label().text(),
                        Item.Option::marked,
                        Item.Option::partner,
                        option -> option.feedback().text())
                .containsExactly(
                        tuple("Hydrogen", true, null, ""), tuple("Lithium", false, null, "It is the lightest metal."));
        assertThat(items.values())
                .filteredOn(item -> !item.stamped())
                .map(card -> card.field("back").text())
                .containsExactly("Sắt, or \"iron\".");
        assertThat(items.get("carbon").field("given").markdown()).isEqualTo("moles = 2..9");
        assertThat(items.get("by-mass").options())
                .map(option -> option.label().text())
                .containsExactly("Helium", "Carbon", "Iron");
        assertThat(items.get("formulas").options())
                .map(option -> option.partner().text())
                .containsExactly("Water", "Ammonia");
        assertThat(items.get("neutrons").attachments().get("cases.txt")).contains("hidden: Uranium-238");
        assertThat(items.get("neutrons").field("task").text()).contains("It returns -1");
        assertThat(items.get("balances").attributes()).isEqualTo(Map.of("experiment", "pools"));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void theDigestsOfItemsNeverChange(int format) throws IOException {
        for (List<String> row : rows(format, "item_version")) {
            Item item = FORMAT.read(row.get(2), Item.class);

            assertThat(ItemVersions.sourceDigest(item))
                    .as("source_digest of " + item.id())
                    .isEqualTo(row.get(0));
            assertThat(ItemVersions.keyDigest(item))
                    .as("key_digest of " + item.id())
                    .isEqualTo(row.get(1));
        }
    }

    @Test
    void anUnchangedCourseIsWrittenAsItsFormatsFirstReleaseWroteIt() throws IOException {
        int format = FORMAT.number();
        Digested digested =
                Digested.of(new Draft(course(format), Map.of(), Map.of(), List.of(), "", "golden", Map.of()));

        assertThat(List.of(digested.digest(), FORMAT.write(revision(format))))
                .isEqualTo(rows(format, "revision").get(0).subList(0, 2));
        assertThat(Maps.transformValues(digested.parts(), FORMAT::write)).isEqualTo(parts(format));
        assertThat(course(format).items())
                .map(FORMAT::write)
                .isEqualTo(rows(format, "item_version").stream()
                        .map(row -> row.get(2))
                        .toList());
    }

    @Test
    void aKeyOfTheFirstFormatIsNotReadAsAKindOfGap() throws IOException {
        String stored = rows(1, "item_version").get(0).get(2).replace("\"sodium\"", "\"pick: this\"");

        assertThat(FORMAT.read(stored, Item.class).blanks()).containsExactly("100%: pick: this", "chlorine|chloride");
    }

    record Greeting(String words, int times) {}

    @Test
    void upgradersRunInOrderFromTheStoredFormat() {
        var third = new StoredFormat(List.of(
                (record, json) -> json.set("words", json.remove("text")),
                (record, json) -> json.put("times", json.get("words").asText().length())));

        assertThat(third.read("{\"text\":\"hi\"}", Greeting.class)).isEqualTo(new Greeting("hi", 2));
        assertThat(third.read("{\"format\":2,\"words\":\"hey\"}", Greeting.class))
                .isEqualTo(new Greeting("hey", 3));
        String written = third.write(new Greeting("hi", 7));
        assertThat(written).isEqualTo("{\"format\":3,\"words\":\"hi\",\"times\":7}");
        assertThat(third.read(written, Greeting.class)).isEqualTo(new Greeting("hi", 7));
    }

    @Test
    void anUpgraderReachesTheItemsOfALesson() throws IOException {
        var second = new StoredFormat(List.of((record, json) -> {
            if (record.equals("Item")) {
                json.put("line", 0);
            }
        }));
        String head = FORMAT.write(course(1).lessons().get(0));

        assertThat(second.read(StoredFormat.withoutNumber(head), Lesson.class).items())
                .map(Item::line)
                .containsOnly(0);
    }

    @Test
    void aNewerFormatOrAMissingFieldIsRefused() {
        assertThatThrownBy(() -> FORMAT.read("{\"format\":99,\"words\":\"hi\"}", Greeting.class))
                .isInstanceOf(UnreadableContent.class)
                .hasMessageContainingAll("format 99", "Upgrade Onbai");
        assertThatThrownBy(() -> FORMAT.read("{\"words\":\"hi\"}", Greeting.class))
                .isInstanceOf(UnreadableContent.class)
                .hasMessageContaining("times");
    }

    private static Revision revision(int format) throws IOException {
        return FORMAT.read(rows(format, "revision").get(0).get(1), Revision.class);
    }

    private static Course course(int format) throws IOException {
        Map<String, String> parts = parts(format);
        Revision revision = revision(format);
        return revision.course()
                .withLessons(revision.lessons().stream()
                        .map(lesson -> FORMAT.read(parts.get(lesson.head()), Lesson.class)
                                .withBody(FORMAT.read(parts.get(lesson.body()), Prose.class)))
                        .toList());
    }

    private static Map<String, String> parts(int format) throws IOException {
        return rows(format, "lesson_part").stream().collect(toMap(row -> row.get(0), row -> row.get(1)));
    }

    private static Map<String, Item> items(int format) throws IOException {
        return Maps.uniqueIndex(
                Lists.transform(rows(format, "item_version"), row -> FORMAT.read(row.get(2), Item.class)), Item::id);
    }

    private static List<List<String>> rows(int format, String table) throws IOException {
        return Lists.transform(
                Files.readAllLines(FIXTURES.resolve(format + "/" + table + ".tsv")), Splitter.on('\t')::splitToList);
    }

    /** Names the type, and notes the shape of every record and enum that it leads to. */
    private static String describe(Type type, Map<String, String> shapes) {
        if (type instanceof ParameterizedType generic) {
            return Stream.of(generic.getActualTypeArguments())
                    .map(argument -> describe(argument, shapes))
                    .collect(joining(", ", describe(generic.getRawType(), shapes) + "<", ">"));
        }
        Class<?> plain = (Class<?>) type;
        String name = plain.getSimpleName();
        if (plain.isEnum()) {
            shapes.put(name, name + Arrays.toString(plain.getEnumConstants()));
        } else if (plain.isRecord() && shapes.putIfAbsent(name, "") == null) {
            shapes.put(
                    name,
                    Stream.of(plain.getRecordComponents())
                            .map(component -> describe(component.getGenericType(), shapes) + " " + component.getName())
                            .collect(joining(", ", name + "(", ")")));
        }
        return name;
    }
}
