package onbai;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.catalog.Staff;
import onbai.people.account.CreateAccount;
import onbai.platform.web.LocalPath;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tries every route with every role, against the table in {@code routes.txt}. */
@QuarkusTest
class RouteAccessTest {
    private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");
    private static final Set<Integer> REFUSALS = Set.of(401, 403);
    private static final List<String> JUNK =
            List.of("", "-1", "9".repeat(30), "a\0b", "'\"<b>%s{0}\\ 💥\r\n", "x".repeat(250));

    private static final Map<String, Set<String>> ADMITS = Map.of(
            "anyone", Set.of("visitor", "student", "author", "assistant", "instructor", "outsider", "admin"),
            "member", Set.of("student", "author", "assistant", "instructor", "outsider", "admin"),
            "author", Set.of("author", "admin"),
            "assistant", Set.of("assistant", "instructor", "admin"),
            "instructor", Set.of("instructor", "admin"),
            "admin", Set.of("admin"),
            "token", Set.of());

    /** A route that is {@code drastic} would end the session or the course, so only refused roles try it. */
    private record Rule(String audience, boolean drastic, String method, String path) {}

    @Inject
    Courses courses;

    @Inject
    CreateAccount accounts;

    private final Map<String, Client> roles = new LinkedHashMap<>();
    private final Map<String, String> values = new TreeMap<>();

    @BeforeEach
    void fillASite() throws IOException {
        var course = courses.publish(Map.of(
                "lesson.md",
                "::: blank #item\nIt is [[x]].\n:::\n\n::: code #code exercise=one\n:::\n\n" + EssayClass.ITEM,
                "exercises/one/task.md",
                "Cache it.",
                "exercises/one/cases.txt",
                Files.readString(java.nio.file.Path.of("exercises/lru-cache/cases.txt")),
                "exercises/one/starter.js",
                "class LruCache {}",
                "exercises/one/solution.js",
                "class LruCache {}",
                "exam.md",
                "---\nkind: checkpoint\n---\n::: blank\nOr [[y]].\n:::\n"));
        String student = Client.newEmail();
        String admin = Client.newEmail();
        long studentId =
                accounts.run(student, "Student", Client.PASSWORD, false).id();
        accounts.run(admin, "Admin", Client.PASSWORD, true);
        roles.put("visitor", Client.visitor());
        roles.put("student", Client.visitor().signIn(student));
        roles.put("author", course.staff(Staff.Role.AUTHOR));
        roles.put("instructor", course.staff(Staff.Role.INSTRUCTOR));
        roles.put("outsider", courses.publishLesson("Another course").staff(Staff.Role.INSTRUCTOR));
        roles.put("admin", Client.visitor().signIn(admin));
        var room = new ArrangedClass(new TaughtCourse(course, roles.get("instructor")));
        roles.put("assistant", room.joining(room.inviteAssistant(room.addCohort("Cohort")), "Assistant"));
        roles.get("student").submit(room.cohortLink("Cohort")).expect(303);
        course.answer(roles.get("student"), "item", "x").expect(200);
        values.putAll(Map.of("course", course.slug(), "slug", course.slug(), "student", Long.toString(studentId)));
        values.put("kind", "checkpoint");
        values.put("item", Long.toString(course.live().item("why").id()));
    }

    @Test
    void eachRouteAdmitsOnlyItsAudience() throws IOException {
        assertThat(rules().stream().map(rule -> rule.method() + " " + rule.path()))
                .as("routes.txt lists every route")
                .containsExactlyInAnyOrderElementsOf(routes().keySet());

        var softly = new SoftAssertions();
        for (Rule rule : rules()) {
            roles.forEach((role, client) -> {
                boolean admitted = ADMITS.get(rule.audience()).contains(role);
                if (!admitted || !rule.drastic()) {
                    int status = send(client, rule, null).status();
                    softly.assertThat(status < 500 && REFUSALS.contains(status) != admitted)
                            .as("%s for the %s gave %d", rule, role, status)
                            .isTrue();
                }
            });
        }
        softly.assertAll();
    }

    @Test
    @Tag("slow")
    void noRouteFailsOnJunk() throws IOException {
        var softly = new SoftAssertions();
        for (Rule rule : rules()) {
            for (String junk : rule.drastic() ? List.<String>of() : JUNK) {
                softly.assertThat(send(roles.get("admin"), rule, junk).status())
                        .as("%s with %.12s", rule, junk)
                        .isLessThan(500);
            }
        }
        softly.assertAll();
    }

    /** With {@code junk}, that goes into every field, and every part of the path that names nothing real. */
    private Client.Reply send(Client client, Rule rule, String junk) {
        Method handler = routes().get(rule.method() + " " + rule.path());
        values.put("lesson", rule.path().matches(".*(checkpoints|attempts|keys).*") ? "exam" : "lesson");
        values.put(
                "id",
                rule.path().matches(".*(exercises|runs).*")
                        ? "code"
                        : rule.path().startsWith("/written/") ? "why" : "item");
        String path = PARAMETER.matcher(rule.path()).replaceAll(name -> {
            boolean numeric = Stream.of(handler.getParameters())
                    .anyMatch(one ->
                            one.getName().equals(name.group(1)) && one.getType().isPrimitive());
            String other = junk == null || junk.isEmpty()
                    ? "0"
                    : LocalPath.segment(junk).replace("$", "%24");
            return numeric && name.group(1).equals("id") ? other : values.getOrDefault(name.group(1), other);
        });
        String fields = junk == null
                ? ""
                : String.join(
                        "&",
                        fieldNames(handler)
                                .map(name -> name + "=" + LocalPath.parameter(junk))
                                .toList());
        Client caller = client.with("Accept", "application/json, */*");
        if (!rule.method().equals("POST")) {
            return caller.send(rule.method(), path + "?" + fields, "");
        } else if (path.startsWith("/api/")) {
            String text = Objects.requireNonNullElse(junk, "x");
            return caller.post(path, Map.of("answer", List.of(text), "email", text, "name", text, "password", text));
        } else if (isUpload(handler)) {
            return caller.with("Content-Type", "multipart/form-data; boundary=b")
                    .send("POST", path, "--b--\r\n");
        }
        return caller.with("Content-Type", "application/x-www-form-urlencoded")
                .send("POST", path + "?" + fields, fields);
    }

    private static boolean isUpload(Method handler) {
        return Stream.of(handler.getParameterTypes())
                .anyMatch(type -> type.getSimpleName().equals("FileUpload"));
    }

    private static Stream<String> fieldNames(Method handler) {
        Stream<String> ofBeans = Stream.of(handler.getParameterTypes())
                .filter(Class::isRecord)
                .flatMap(bean -> Stream.of(bean.getRecordComponents()).map(component -> component.getName()));
        return Stream.of(
                        Stream.of("answer", "cohort"),
                        Stream.of(handler.getParameters()).map(Parameter::getName),
                        ofBeans)
                .flatMap(names -> names)
                .distinct()
                .limit(12);
    }

    private static List<Rule> rules() throws IOException {
        List<Rule> rules = new ArrayList<>();
        for (String line : Files.readAllLines(java.nio.file.Path.of("src/test/resources/routes.txt"))) {
            if (!line.isBlank() && !line.startsWith("#")) {
                String[] cells = line.split(" +", -1);
                rules.add(new Rule(cells[0].replace("!", ""), cells[0].endsWith("!"), cells[1], cells[2]));
            }
        }
        return rules;
    }

    private static final Map<String, Method> ROUTES = new TreeMap<>();

    private static Map<String, Method> routes() {
        if (ROUTES.isEmpty()) {
            new ClassFileImporter()
                    .importPath("target/classes").stream()
                            .filter(type -> type.isAnnotatedWith(Path.class))
                            .map(JavaClass::reflect)
                            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                            .forEach(RouteAccessTest::addRoute);
        }
        return ROUTES;
    }

    private static void addRoute(Method handler) {
        Path path = handler.getAnnotation(Path.class);
        String template = path == null ? "" : path.value().replaceAll("\\{(\\w+):(?:[^{}]|\\{[^}]*})*}", "{$1}");
        Stream.of(handler.getAnnotations())
                .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                .filter(Objects::nonNull)
                .forEach(verb -> ROUTES.put(verb.value() + " /" + template.replaceFirst("^/", ""), handler));
    }
}
