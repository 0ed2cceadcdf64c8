package onbai.platform.forms;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.Cookie;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import onbai.platform.database.Sql;
import onbai.platform.web.LocalPath;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Postbox;
import org.assertj.core.api.SoftAssertions;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Finds the site's forms by walking it, and holds each to the rules of forms in {@code docs/architecture.md}. */
@QuarkusTest
@Tag("slow")
class EveryFormTest {
    /** No page shows these to a walk, or its own script sends them, so each has a test of its own. */
    private static final Set<String> NOT_REACHED = Set.of(
            "/account/zone", // TimeZoneTest
            "/author/{course}/draft/items/{id}", // EditorBrowserTest
            "/author/{course}/draft/upload", // EditorBrowserTest
            "/new-course/upload", // EditorBrowserTest
            "/checkpoints/{course}/{lesson}/attempts/{number}/answers/{position}", // AttemptBrowserTest
            "/checkpoints/{course}/{lesson}/attempts/{number}/answers/{position}/runs", // CodeInCheckpointTest
            "/cards/upload", // CardsBrowserTest
            "/cards/{id}/rating", // OfflineBrowserTest
            "/cards/{id}/undo", // OwnCardsTest
            "/checkpoints/{course}/{lesson}/attempts/{number}/answers/{position}/files/upload", // WritingBrowserTest
            "/lti/arrive/{code}", // LmsBrowserTest
            "/lti/arrive/{code}/links", // LmsBrowserTest
            "/lti/launch", // LmsBrowserTest
            "/lti/link/{code}", // LmsBrowserTest
            "/lti/login", // LmsBrowserTest
            "/teach/{course}/lms/{id}/remove", // LmsBrowserTest
            "/teach/{course}/lms/{id}/send", // ReturnedGradesTest
            "/teach/{course}/lms-file/large/upload", // LmsFileTest
            "/markdown", // WritingBrowserTest
            "/written/{course}/{id}", // WritingBrowserTest
            "/written/{course}/{id}/draft", // WritingBrowserTest
            "/written/{course}/{id}/files/upload", // WritingBrowserTest
            "/teach/{course}/marking/{item}/answers/{answer}", // MarkingBrowserTest
            "/teach/{course}/marking/{item}/claims", // MarkingTest
            "/teach/{course}/marking/{item}/next", // MarkingBrowserTest
            "/teach/{course}/marking/{item}/release", // MarkingTest
            "/teach/{course}/columns/{id}/import", // ColumnsTest
            "/exercises/{course}/{id}/draft", // ExerciseBrowserTest
            "/review/{slug}/{id}/undo", // ReviewQueueTest
            "/teach/{course}/roster/import"); // ActOnceTest

    private static final Pattern DESTROYS =
            Pattern.compile(".*/(delete|remove|revoke|withdraw|discard|end|end-others|new-link|reopen)");

    /** These pull the ground from under other forms, so they are sent last, in this order. */
    private static final List<String> DRASTIC = List.of(
            "/teach/{course}/lms-file/upload",
            "/posts/{id}/hide",
            "/posts/{id}/mute",
            "/teach/{course}/inbox/settings",
            "/teach/{course}/students/{student}/remove",
            "/teach/{course}/cohorts/{cohort}/archive",
            "/author/{course}/revisions/{number}",
            "/decks/{id}/delete",
            "/enrolments/{course}/leave",
            "/author/{course}/withdraw",
            "/admin/accounts/{id}/lock",
            "/admin/accounts/{id}/delete",
            "/account/password",
            "/account/delete",
            "/sign-out");

    private static final String REFUSAL = "[data-failure] > .notice.bad";
    private static final String TYPED =
            "input:not([type=hidden], [type=radio], [type=checkbox], [type=file], [readonly], [hidden])";

    /** Fills in what a form needs and no more, so that it changes none of the site's settings. */
    private static final String FILL = """
            (form, [route, values, password]) => {
              for (let fold = form.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
              form.querySelectorAll("details").forEach((fold) => (fold.open = true));
              for (const field of form.querySelectorAll("input:not([type=hidden], [type=radio], [readonly]), textarea")) {
                const given = values[`${route} ${field.name}`] ?? values[field.name];
                if (field.type === "checkbox") field.checked ||= field.required || Boolean(given);
                else if (field.value || !(given || field.required)) continue;
                else field.value = field.type === "password" ? password : (given ?? (field.type === "number" ? "1" : "Typed"));
                field.dispatchEvent(new Event("input", { bubbles: true }));
              }
            }""";

    private static final String VALUES = """
            (form) => [...form.querySelectorAll("input:not([type=hidden]), select, textarea")]
              .map((field) => (/radio|checkbox/.test(field.type) ? field.checked : field.value)).join()""";

    /** A request as the browser made it, which has not acted yet. */
    private record Caught(String route, boolean keyed, Supplier<Client.Reply> send) {
        int turn() {
            return DRASTIC.contains(route)
                    ? 2 + DRASTIC.indexOf(route)
                    : DESTROYS.matcher(route).matches() ? 1 : 0;
        }
    }

    @Inject
    FurnishedSite site;

    @Inject
    Sql sql;

    private final SoftAssertions softly = new SoftAssertions();
    private final Set<String> reached = new HashSet<>();
    private final List<Request> posts = new ArrayList<>();
    private final List<String> questions = new ArrayList<>();

    @Test
    void everyFormKeepsTheRules() {
        try (Postbox postbox = new Postbox()) {
            tryAll(site.furnish(postbox));
            tryAll(site.furnishEntrance(postbox));
        } finally {
            site.clearAway();
        }
        softly.assertThat(FoundForm.FORMS.templates().stream().filter(route -> !reached.contains(route)))
                .as("forms that the walk did not reach")
                .containsExactlyInAnyOrderElementsOf(NOT_REACHED);
        softly.assertAll();
    }

    private void tryAll(FurnishedSite.Furniture furniture) {
        List<Caught> caught = new ArrayList<>();
        for (FurnishedSite.Person person : furniture.people()) {
            List<FoundForm> found = FoundForm.walk(person);
            found.forEach(this::eachFieldHasOneAction);
            List<FoundForm> untried = oneOfEach(found).stream()
                    .filter(form -> !NOT_REACHED.contains(form.route()))
                    .filter(form -> !person.leaves().contains(form.route()) && reached.add(form.route()))
                    .toList();
            caught.addAll(tryInBrowser(person, untried, furniture.values()));
        }
        caught.sort(Comparator.comparing(Caught::turn));
        caught.forEach(this::actsOnce);
    }

    /** The first of each route. But what deletes takes the last, so that it spares what the other forms act on. */
    private static Collection<FoundForm> oneOfEach(List<FoundForm> found) {
        Map<String, FoundForm> byRoute = new LinkedHashMap<>();
        found.forEach(form ->
                byRoute.merge(form.route(), form, (first, later) -> form.route().endsWith("/delete") ? later : first));
        return byRoute.values();
    }

    /** If two actions share a text field, Enter in it does one of them by chance. */
    private void eachFieldHasOneAction(FoundForm found) {
        Set<String> actions = null;
        for (Element control : found.form().select(TYPED + ", button:not([type=button])")) {
            if (control.is("input")) {
                actions = new HashSet<>();
            } else if (actions != null) {
                actions.add(FoundForm.actionOf(control, found.page()));
                softly.assertThat(actions)
                        .as("actions of one field on %s", found.page())
                        .hasSize(1);
            }
        }
    }

    private List<Caught> tryInBrowser(FurnishedSite.Person person, List<FoundForm> forms, Map<String, String> values) {
        List<Caught> caught = new ArrayList<>();
        try (Browser browser = person.email().isEmpty() ? new Browser() : new Browser().signIn(person.email())) {
            Page page = browser.page();
            page.onRequest(request -> {
                if (request.method().equals("POST")) {
                    posts.add(request);
                }
            });
            page.onDialog(dialog -> {
                questions.add(dialog.message());
                dialog.accept();
            });
            List<Cookie> cookies = page.context().cookies();
            for (FoundForm found : forms) {
                try {
                    caught.add(tryForm(page, found, values, cookies));
                } catch (AssertionError | RuntimeException failure) {
                    softly.fail(found.route() + " on " + found.page() + ": " + failure.getMessage());
                    page.unrouteAll();
                    page.context().addCookies(cookies);
                }
            }
        }
        return caught;
    }

    private Caught tryForm(Page page, FoundForm found, Map<String, String> values, List<Cookie> cookies) {
        if (!page.url().endsWith(found.page())) {
            page.navigate(found.page());
        }
        Locator form = page.locator(found.formSelector()).first();
        form.evaluate(FILL, List.of(found.route(), values, Client.PASSWORD));
        Object typed = form.evaluate(VALUES);
        Request request = tryOffline(page, found, form);
        assertThat(form.evaluate(VALUES)).isEqualTo(typed);

        Client sender = senderOf(request, cookies);
        byte[] body = requireNonNullElse(request.postDataBuffer(), new byte[0]);
        var caught = new Caught(
                found.route(), found.form().is(":has([name=once])"), () -> sender.send("POST", found.action(), body));

        if (!cookies.isEmpty() && !found.route().equals("/sign-out")) {
            page.context().clearCookies();
            form.locator(found.buttonSelector()).first().press("Enter");
            assertThat(form.locator(REFUSAL + " a"))
                    .hasAttribute("href", "/sign-in?next=" + LocalPath.parameter(found.page()));
            assertThat(form.evaluate(VALUES)).isEqualTo(typed);
            page.context().addCookies(cookies);
        }
        if (found.form().is(":has(" + TYPED + ", textarea, select):not(:has([type=password]))")) {
            page.reload();
            page.waitForCondition(() -> form.evaluate(VALUES).equals(typed));
        }
        return caught;
    }

    private static Client senderOf(Request request, List<Cookie> cookies) {
        String cookie = cookies.stream().map(one -> one.name + "=" + one.value).collect(joining("; "));
        Client sender = Client.visitor().with("Cookie", cookie);
        for (String header : List.of("content-type", "hx-request", "x-onbai-page")) {
            String value = request.headers().get(header);
            sender = value == null ? sender : sender.with(header, value);
        }
        return sender;
    }

    /** By a double click and then by Enter, each of which must send the same form once. */
    private Request tryOffline(Page page, FoundForm found, Locator form) {
        posts.clear();
        questions.clear();
        page.route(url -> url.endsWith(found.action()), route -> {
            if (route.request().method().equals("POST")) {
                route.abort("internetdisconnected");
            } else {
                route.resume();
            }
        });
        form.locator(found.buttonSelector()).first().dblclick();
        assertThat(form.locator(REFUSAL)).containsText("could not be reached");
        assertThat(form.locator(REFUSAL)).isInViewport();
        assertThat(posts).hasSize(1);
        if (DESTROYS.matcher(found.route()).matches()
                && found.form().select("[required]").isEmpty()) {
            assertThat(questions).as("questions asked first").hasSize(1);
        }
        if (!found.form().select(TYPED).isEmpty()) {
            Request byEnter = page.waitForRequest(
                    request -> request.method().equals("POST"),
                    () -> form.locator(TYPED).last().press("Enter"));
            assertThat(URI.create(byEnter.url()).getPath())
                    .isEqualTo(URI.create(found.action()).getPath());
            assertThat(byEnter.postData()).isEqualTo(posts.get(0).postData());
            assertThat(form.locator(REFUSAL)).isVisible();
        }
        page.unrouteAll();
        return posts.get(0);
    }

    private void actsOnce(Caught caught) {
        Client.Reply first = caught.send().get();
        long statements = sql.statementCount();
        long work = site.recordedWork();
        Client.Reply second = caught.send().get();
        statements = sql.statementCount() - statements;

        softly.assertThat(first.status())
                .as(
                        "%s, which said: %s",
                        caught.route(),
                        first.html().select(".notice.bad, .field-error").text())
                .isLessThan(400);
        softly.assertThat(second.status()).as(caught.route()).isEqualTo(first.status());
        softly.assertThat(second.header("HX-Redirect")).as(caught.route()).isEqualTo(first.header("HX-Redirect"));
        if (!caught.keyed()) {
            softly.assertThat(site.recordedWork()).as(caught.route()).isEqualTo(work);
        } else if (first.status() < 400) {
            softly.assertThat(second.body()).as(caught.route()).isEqualTo(first.body());
            softly.assertThat(statements)
                    .as("%s only looks up the first reply", caught.route())
                    .isEqualTo(2);
        }
    }
}
