package onbai.operating.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Login;
import onbai.platform.embedded.Servers;
import onbai.testing.Client;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import onbai.testing.ReplayedRecord;
import org.jdbi.v3.core.Jdbi;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A backup that the first release made opens with the figures that it showed then, and work goes on. The figures are
 * read only over HTTP, so they hold whatever becomes of the schema. It reads nothing that depends on today's date.
 */
class ReleasedBackupIT {
    private static final Path FIXTURE = Path.of("src/test/resources/released/1").toAbsolutePath();
    private static final Path SHOWN = Path.of("target/released-figures.txt");

    private static final String COURSE = "/api/v1/courses/chemistry";
    private static final String TEACH = "/teach/chemistry";
    private static final String CERTIFICATE = "/certificates/nabxgcijxd5fpuzmoroxy3rb";

    /** The sixth is locked, and the eighth has deleted their account. */
    private static final List<String> STUDENTS =
            List.of("student-1", "student-2", "student-3", "student-4", "student-5", "student-7");

    private static final List<String> CHECKPOINTS = List.of("atoms-test", "final-test");
    private static final List<String> REGRADED =
            List.of("positive", "salt", "lightest", "formulas", "cp-negative", "cp-neutrons");

    @TempDir
    Path home;

    private final List<String> figures = new ArrayList<>();

    @Test
    void itOpensWithTheSameFiguresAndWorkGoesOn() throws IOException {
        Shell shell = Shell.in(home);
        assertThat(shell.start("restore", FIXTURE.resolve("site.onbai").toString())
                        .expect(0)
                        .err())
                .contains("1 of 20 parts moved", "20 of 20 parts moved");
        Files.createDirectory(home.resolve("nothing"));

        try (OnbaiProcess site = shell.start("serve", "--content", "nothing", "--port", "0")) {
            Client visitor = site.visitor();
            assertDerivedTablesFollowFromTheLogs();
            Client instructor = signIn(visitor, "instructor-1");
            Map<String, Client> students = new TreeMap<>();
            STUDENTS.forEach(name -> students.put(name, signIn(visitor, name)));

            students.forEach(this::readStudent);
            readGradebook(instructor);
            readAnalysis(instructor);
            readClass(instructor);
            readSite(visitor);
            // Last, since opening an attempt whose keys a regrade or an override has earned starts reviews today.
            students.forEach(this::readCheckpoints);

            Files.write(SHOWN, figures);
            assertThat(SHOWN).usingCharset(UTF_8).hasSameTextualContentAs(FIXTURE.resolve("figures.txt"), UTF_8);

            Client third = signIn(visitor, "student-3");
            finishTheAttemptUnderWay(third);
            answerOneMoreQuestion(third);
            assertThat(csv(instructor, "chemistry", "name", "Final test")).contains("Student Three | 100");
            assertDerivedTablesFollowFromTheLogs();
        }
    }

    private void assertDerivedTablesFollowFromTheLogs() {
        try (var servers = new Servers(home.resolve(".onbai"), Servers.Use.COMMAND, unused -> {})) {
            Login login = servers.open(Addresses.NONE).database();
            ReplayedRecord.assertEqualsDerivedTables(Jdbi.create(login.jdbcUrl(), login.user(), login.password()));
        }
    }

    /** Its first two answers were saved before the backup. */
    private static void finishTheAttemptUnderWay(Client student) {
        String attempts = COURSE + "/lessons/final-test/attempts";
        JsonNode resumed = student.post(attempts, Map.of()).json();
        assertThat(resumed.path("number").asInt()).isEqualTo(1);

        JsonNode match = find(resumed.path("questions"), "id", "final-states");
        Map<String, String> states = Map.of("Mercury", "Liquid", "Neon", "Gas", "Zinc", "Solid");
        List<String> answer = match.path("rows")
                .valueStream()
                .map(row -> find(match.path("options"), "text", states.getOrDefault(row.asText(), "")))
                .map(option -> option.path("id").asText())
                .toList();
        student.post(attempts + "/1/answers/" + match.path("position"), Map.of("answer", answer))
                .expect(200);

        JsonNode result =
                student.post(attempts + "/1/submit", Map.of()).expect(200).json();
        assertThat(fields(result, "score", "passed")).isEqualTo("score 1, passed true");
    }

    /** Only an instructor's accepted answer makes this one right. */
    private static void answerOneMoreQuestion(Client student) {
        String item = COURSE + "/items/positive";
        int before = json(student, item).path("attempts").asInt();

        JsonNode reply = student.post(item + "/answers", Map.of("answer", List.of("p+")))
                .expect(200)
                .json();

        assertThat(fields(reply, "verdict", "saved")).isEqualTo("verdict correct, saved true");
        assertThat(json(student, item).path("attempts").asInt()).isEqualTo(before + 1);
    }

    private void readStudent(String name, Client student) {
        readProgress(name, student, "chemistry");
        readProgress(name, student, "nhac-ly");

        heading(name + ": results");
        rows(page(student, "/results"), "main tbody tr");

        heading(name + ": code");
        Document exercise = page(student, "/exercises/chemistry/neutrons");
        add("in the editor: " + exercise.select("textarea[name=source]").text().replaceAll("\\s+", " "));
        add("submissions: " + exercise.select(".history .badge").eachText());
        add("solution shown: " + json(student, COURSE + "/items/neutrons").hasNonNull("solutions"));

        readMemory(name, student);
    }

    private void readProgress(String name, Client student, String slug) {
        String api = "/api/v1/courses/" + slug;
        JsonNode course = json(student, api);
        heading(name + ": " + slug + ", " + fields(course.path("progress"), "done", "total"));
        for (JsonNode lesson : course.path("lessons")) {
            add(lesson.path("slug").asText() + ": " + fields(lesson, "done"));
            if (lesson.path("items").isEmpty()) {
                continue;
            }
            JsonNode answered =
                    json(student, lesson.path("url").asText() + "/state").path("items");
            for (JsonNode item : lesson.path("items")) {
                String id = item.path("id").asText();
                if (answered.has(id)) {
                    add("  " + id + ": " + fields(answered.path(id), "done", "verdict", "answer") + "; "
                            + fields(json(student, api + "/items/" + id), "attempts", "stability", "due"));
                }
            }
        }
    }

    private void readCheckpoints(String name, Client student) {
        CHECKPOINTS.forEach(lesson -> readCheckpoint(name, student, lesson));
    }

    private void readCheckpoint(String name, Client student, String lesson) {
        String attempts = COURSE + "/lessons/" + lesson + "/attempts";
        JsonNode standing = json(student, attempts);
        heading(name + ": " + lesson + ", " + fields(standing, "passed", "attemptsLeft"));
        for (JsonNode listed : standing.path("attempts")) {
            add(fields(listed, "number", "score", "passed", "pass", "startedAt", "deadline", "submittedAt"));
            for (JsonNode question :
                    json(student, attempts + "/" + listed.path("number")).path("questions")) {
                add("  " + question.path("id").asText() + ": " + fields(question, "answer", "verdict", "score", "key"));
            }
        }
    }

    private void readMemory(String name, Client student) {
        heading(name + ": memory");
        Document memory = page(student, "/memory");
        memory.select("dt:contains(Items studied) + dd").forEach(count -> add("Items learned " + count.text()));
        add("suspended: " + memory.select("#Suspended li a").eachText());
        add("cap and retention: " + memory.select("#Cap, #Retention").eachAttr("value"));
        rows(memory, "section:has(th:contains(predicted)) tr");

        List<List<String>> log = table(student, "/export/reviews.csv", "card_id", "review_rating");
        Map<String, String> ratings = new TreeMap<>();
        log.forEach(review -> ratings.merge(review.get(0), review.get(1), (earlier, next) -> earlier + " " + next));
        add("reviews: " + log.size());
        ratings.forEach((item, given) -> add("  " + item + ": " + given));
    }

    private void readGradebook(Client instructor) {
        heading("gradebook.csv of chemistry");
        String[] columns = {"name", "email", "student_number", "cohort", "last_active", "progress", "grade", "first_try"
        };
        csv(instructor, "chemistry", columns).forEach(this::add);
        csv(instructor, "chemistry", "name", "Test on atoms", "Count the neutrons", "Final test")
                .forEach(this::add);
        heading("gradebook.csv of nhac-ly");
        csv(instructor, "nhac-ly", columns).forEach(this::add);

        heading("gradebook");
        Document gradebook = page(instructor, TEACH + "/gradebook");
        for (String daily : List.of("Recall today", "Last active")) {
            int column =
                    gradebook.expectFirst("thead th:contains(" + daily + ")").elementSiblingIndex();
            gradebook
                    .select("table.gradebook tr:not(:has([colspan]))")
                    .forEach(row -> row.child(column).remove());
        }
        rows(gradebook, "table.gradebook tr");
        for (Element link : gradebook.select("table.gradebook tbody th a")) {
            readStudentPage(instructor, link.text(), link.attr("href"));
        }
    }

    private void readStudentPage(Client instructor, String name, String address) {
        heading("the instructor's page for " + name);
        Document page = page(instructor, address);
        lines(page, ".figures > div:not(:contains(Recall today)):not(:contains(Last active))");
        for (Element work : page.select("details.work")) {
            rows(work, "summary");
            work.select("li").forEach(event -> add("  " + cells(event)));
        }
        lines(page, "section:has(.answers) h2");
        rows(page, ".answers > li");
        for (Element next = page.selectFirst("a[rel=next]"); next != null; next = page.selectFirst("a[rel=next]")) {
            page = page(instructor, next.attr("href"));
            rows(page, ".answers > li");
        }
    }

    private void readAnalysis(Client instructor) {
        for (String lesson : List.of("elements", "amounts", "atoms-test", "final-test")) {
            JsonNode analysis = json(instructor, COURSE + "/lessons/" + lesson + "/analysis");
            heading("analysis of " + lesson + ", " + fields(analysis, "students", "alpha"));
            for (JsonNode item : analysis.path("items")) {
                add(item.path("id").asText() + ": " + fields(item, "facility", "discrimination", "flags"));
            }
        }
        heading("questions");
        rows(page(instructor, TEACH + "/questions"), "table.analysis tr");
        for (String id : REGRADED) {
            heading("question " + id);
            Document question = page(instructor, TEACH + "/questions/" + id);
            lines(question, "#Preview > p");
            question.select("#Record li time")
                    .forEach(time -> time.text(time.attr("datetime").substring(0, 10)));
            rows(question, "#Record li");
            question.select("#Record tbody tr").stream()
                    .map(row -> "  " + cells(row))
                    .sorted()
                    .forEach(this::add);
            add("accepted: " + question.select("#Accepted li b").eachText());
        }
    }

    private void readClass(Client instructor) {
        heading("cohorts, instructors and removed students");
        // An invitation lasts a week.
        lines(page(instructor, TEACH + "/class"), ".entries li > div:has(small):not(:contains(Open invitation))");
        heading("roster");
        Document roster = page(instructor, TEACH + "/roster");
        // A mail's job is kept for eight days.
        roster.select(".badge:containsOwn(Mailed)").remove();
        lines(roster, ".entries li > div, .entries .badge");
        heading("premium access");
        lines(page(instructor, TEACH + "/access"), ".entries li > span");
    }

    private void readSite(Client visitor) {
        heading("certificate");
        lines(page(visitor, CERTIFICATE), ".certificate div > p, .certificate time");

        heading("former addresses and files");
        add("moles leads to " + visitor.get("/courses/chemistry/moles").header("Location"));
        String picture = page(visitor, "/courses/chemistry/elements")
                .expectFirst("main img")
                .attr("src");
        add(picture + " is " + visitor.get(picture).expect(200).header("Content-Type"));

        heading("audit log");
        rows(page(signIn(visitor, "admin-1"), "/admin/audit"), "main tbody tr");
    }

    private void heading(String text) {
        if (!figures.isEmpty()) {
            figures.add("");
        }
        figures.add("# " + text);
    }

    private void add(String line) {
        figures.add(line.stripTrailing());
    }

    private void lines(Element page, String selector) {
        page.select(selector).forEach(element -> add(words(element)));
    }

    private void rows(Element page, String selector) {
        page.select(selector).forEach(row -> add(cells(row)));
    }

    private static String cells(Element row) {
        return row.children().stream().map(ReleasedBackupIT::words).collect(joining(" | "));
    }

    /** As {@code text()}, but neighbouring elements do not run together. */
    private static String words(Element element) {
        Element spaced = element.clone();
        spaced.getAllElements().forEach(inner -> inner.prependText(" ").appendText(" "));
        return spaced.text();
    }

    /** Leaves out those that are absent or empty. */
    private static String fields(JsonNode object, String... names) {
        return Arrays.stream(names)
                .filter(name ->
                        object.hasNonNull(name) && !value(object.path(name)).isEmpty())
                .map(name -> name + " " + value(object.path(name)))
                .collect(joining(", "));
    }

    /** Fractions are rounded, since the order of a sum may change their last digits. */
    private static String value(JsonNode node) {
        if (node.isArray()) {
            return node.isEmpty() ? "" : node.toString();
        } else if (node.isNumber()) {
            return node.decimalValue()
                    .setScale(4, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return node.asText();
    }

    private static JsonNode find(JsonNode array, String field, String value) {
        return array.valueStream()
                .filter(element -> element.path(field).asText().equals(value))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + value + " in " + array));
    }

    private static List<String> csv(Client instructor, String course, String... columns) {
        List<List<String>> rows = table(instructor, "/api/v1/courses/" + course + "/gradebook.csv", columns);
        return Stream.concat(Stream.of(List.of(columns)), rows.stream())
                .map(row -> String.join(" | ", row))
                .toList();
    }

    /** Some columns of a CSV file. No cell of the fixture holds a comma. */
    private static List<List<String>> table(Client client, String address, String... columns) {
        List<List<String>> rows = client.get(address)
                .expect(200)
                .body()
                .replace("\uFEFF", "")
                .lines()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        List<String> headings = rows.get(0);
        assertThat(headings).contains(columns);
        return rows.stream()
                .skip(1)
                .map(row -> Arrays.stream(columns)
                        .map(column -> row.get(headings.indexOf(column)))
                        .toList())
                .toList();
    }

    private static Client signIn(Client visitor, String name) {
        return visitor.signIn(name + "@example.test");
    }

    private static JsonNode json(Client client, String address) {
        return client.get(address).expect(200).json();
    }

    private static Document page(Client client, String address) {
        return client.get(address).expect(200).html();
    }
}
