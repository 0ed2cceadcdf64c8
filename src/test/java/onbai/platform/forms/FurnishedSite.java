package onbai.platform.forms;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.card;
import static org.awaitility.Awaitility.await;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.authoring.editor.Author;
import onbai.people.account.CreateAccount;
import onbai.people.entrance.FirstAdmin;
import onbai.people.entrance.SignUpRules;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.Postbox;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;

/** Puts the site in a state in which its pages show all their forms. */
@Singleton
class FurnishedSite {
    private static final String LMS_FILE = "Email address,Other (Real)\nsomeone@example.org,-";

    /**
     * @param email empty for a visitor
     * @param starts where their walk begins
     * @param courses those whose links they follow. A visitor has none, so that their forms meet a session that ends
     * @param leaves routes for a later person to try, since they would end this one's session
     */
    record Person(String email, List<String> starts, List<String> courses, List<String> leaves) {}

    /** {@code values} are what to type, by a field's name or by a route, a space and the name. */
    record Furniture(List<Person> people, Map<String, String> values) {}

    @Inject
    Courses courses;

    @Inject
    CreateAccount accounts;

    @Inject
    Sql sql;

    @Inject
    TestClock clock;

    @Inject
    SignUpRules signUpRules;

    @Inject
    FirstAdmin firstAdmin;

    private final List<Long> formerAdmins = new ArrayList<>();
    private long firstAccount;

    Furniture furnish(Postbox postbox) {
        Map<String, String> files = new HashMap<>(TaughtCourse.EXERCISE);
        files.put("a.md", words("right"));
        files.put("lab.md", "# Lab\n\n::: lab #lab experiment=avalanche\nTry it.\n:::\n");
        files.put("essay.md", "# Ice\n\n" + EssayClass.ITEM);
        files.put("paid.md", "---\naccess: premium\n---\n# Paid\n");
        files.put("sat.md", TaughtCourse.checkpoint(2, blank("sat", "right")));
        files.put("sitting.md", TaughtCourse.checkpoint(2, blank("sitting", "right")));
        files.put(
                "won.md",
                "---\nkind: checkpoint\npass: 50\n---\n# Won\n\n" + blank("one", "right") + blank("two", "other"));
        var taught = TaughtCourse.of(courses.publish(files));
        Courses.Folder course = taught.folder();
        Courses.Folder finished = courses.publishLesson(blank("word", "right"));
        Courses.Folder left = courses.publishLesson(blank("word", "right"));
        Courses.Folder withdrawn = courses.publishLesson("# Gone");

        String student = Client.newEmail();
        String classmate = Client.newEmail();
        String admin = Client.newEmail();
        firstAccount = accounts.run(admin, "Admin", Client.PASSWORD, true).id();
        long classmateId =
                accounts.run(classmate, "Classmate", Client.PASSWORD, false).id();
        Client learner = Client.visitor().signUp(student, "Student");
        Client staff = Client.visitor().signIn(admin);
        Client other = Client.visitor().signIn(classmate);

        for (Client each : List.of(learner, other)) {
            List.of("word", "also")
                    .forEach(id -> course.answer(each, id, "wrong").expect(200));
            taught.sit(each, "sat", "wrong");
        }
        taught.sit(learner, "won", "right", "right");
        taught.fillIn(learner, "sitting", "right");
        List.of("card", "other").forEach(id -> course.rate(learner, id, 3).expect(200));
        learner.submit("/review/" + course.slug() + "/other/suspend").expect(303);
        finished.answer(learner, "word", "right").expect(200);
        left.answer(learner, "word", "right").expect(200);
        learner.submit("/enrolments/" + left.slug() + "/leave").expect(303);
        learner.submit(
                        "/exam?course=" + course.slug(),
                        "day",
                        LocalDate.now(clock).plusMonths(1).toString(),
                        "target",
                        "95")
                .expect(303);
        learner.submit("/account/tokens", "name", "Script").expect(200);

        furnishClass(taught, staff, classmate);
        furnishStaff(taught, staff);
        furnishLms(staff);
        furnishDiscussion(taught, learner, other);
        furnishMarking(new EssayClass(taught), learner);
        String lastMonth = LocalDate.now(clock).minusMonths(1) + "T12:00";
        staff.submit(taught.teach("/schedule/lessons/code"), "closes", lastMonth)
                .expect(303);
        Client behind = studentWithABacklog(course);
        String work = "/students/%d/checkpoint/%d"
                .formatted(classmateId, course.live().lesson("sat").id());
        staff.submit(taught.teach(work + "/grant"), "reason", "Was ill").expect(303);
        staff.submit(taught.teach(work + "/override"), "score", "80", "reason", "Oral exam")
                .expect(303);
        String colleague = Client.newEmail();
        String colleaguesPage = "/admin/accounts/"
                + accounts.run(colleague, "Colleague", Client.PASSWORD, false).id();
        staff.submit(colleaguesPage + "/roles", "course", left.slug(), "role", "author")
                .expect(303);
        staff.submit("/author/" + course.slug() + "/tokens", "name", "Deploy").expect(200);
        staff.submit("/author/" + withdrawn.slug() + "/withdraw").expect(303);
        // The removed student gave this answer, so a regrade is offered.
        course.write("a.md", words("other")).publish();
        sql.update("""
                insert into job (kind, payload, priority, run_at, state, tries, ended_at, error)
                values ('furniture', '{}', 0, now(), 'failed', 5, now(), 'It failed')""").execute();
        clock.advance(Duration.ofDays(1));

        course.rate(behind, behind.get("/review").html().select(".item").attr("data-item"), 4)
                .expect(200);

        String arranged = courses.publish(Map.of("01-a.md", "# A", "02-b.md", "# B", "03-c.md", "# C"))
                .slug();
        List<String> ofVisitor = new ArrayList<>();
        String forgetful = Client.visitor().signUp("Forgetful").email();
        Client.visitor().submit("/password", "email", forgetful).expect(303);
        await().until(() -> postbox.to(forgetful).stream()
                .anyMatch(mail -> mail.path().startsWith("/password/") && ofVisitor.add(mail.path())));
        ofVisitor.add(unsubscribePath(other));
        other.submit("/news/mail", "wanted", "true").expect(303);
        ofVisitor.add(sql.query("select '/unsubscribe/news/' || unsubscribe_code from news_mail where account_id = :id")
                .bind("id", classmateId)
                .mapTo(String.class)
                .one());
        learner.submit("/account/confirmation").expect(303);
        String join = joinPath(taught, "#Cohorts");

        List<String> all = List.of(course.slug(), finished.slug(), left.slug(), withdrawn.slug());

        return new Furniture(
                List.of(
                        new Person("", everyPageAnd(ofVisitor.toArray(String[]::new)), List.of(), List.of()),
                        new Person(classmate, List.of("/news"), List.of(), List.of()),
                        new Person(behind.email(), List.of("/review"), List.of(), List.of()),
                        new Person(Client.visitor().signUp("Newcomer").email(), List.of(join), List.of(), List.of()),
                        writerOfCards(),
                        new Person(
                                student,
                                everyPageAnd(
                                        course.url(),
                                        left.url(),
                                        "/premium/" + course.slug(),
                                        "/exam?course=" + course.slug(),
                                        new EssayClass(taught).url(),
                                        postbox.expect(student, 1).path()),
                                all,
                                List.of("/account/password")),
                        new Person(
                                admin,
                                everyPageAnd(
                                        colleaguesPage,
                                        staff.submit(taught.teach("/lms-file/upload"), "pasted", LMS_FILE)
                                                .header("Location"),
                                        "/author/" + arranged + "/edit?path=03-c.md",
                                        "/author/" + arranged + "/draft",
                                        draftPlan(staff, false),
                                        draftPlan(staff, true),
                                        "/author/" + withdrawn.slug(),
                                        course.url(),
                                        taught.teach("/schedule?student=" + classmateId)),
                                all,
                                List.of())),
                Map.ofEntries(
                        Map.entry("answer", "typed"),
                        Map.entry("pasted", "name,email\nPasted," + Client.newEmail()),
                        Map.entry("email", classmate),
                        Map.entry("/admin/accounts/{id}/delete email", colleague),
                        Map.entry("/sign-up email", Client.newEmail()),
                        Map.entry("/admin/accounts email", Client.newEmail()),
                        Map.entry(
                                "code",
                                taught.page("/access").select(".entries code").text()),
                        Map.entry("/admin/lms/invitations address", "other.invalid"),
                        Map.entry("/admin/lms address", "https://typed.invalid"),
                        Map.entry("loginUrl", "https://typed.invalid/login"),
                        Map.entry("tokenUrl", "https://typed.invalid/token"),
                        Map.entry("keysUrl", "https://typed.invalid/keys"),
                        Map.entry("cohorts", "ticked"),
                        Map.entry("score", "50"),
                        Map.entry("/cards back", "Typed"),
                        Map.entry("points", "1"),
                        Map.entry("addRest", "ticked"),
                        Map.entry("/teach/{course}/lms-file/upload pasted", LMS_FILE),
                        Map.entry("/teach/{course}/columns title", "Poster"),
                        Map.entry(
                                "/teach/{course}/columns/{id}/scores/upload pasted",
                                "email,points\n" + classmate + ",1")));
    }

    /** The page before a draft is published. */
    private String draftPlan(Client admin, boolean withConflict) {
        Courses.Folder course = courses.publishLesson("# Old");
        new Author(admin, course.slug()).change("lesson.md", "Old", "Mine");
        if (withConflict) {
            course.write("lesson.md", "# Theirs").publish();
        }
        return "/author/" + course.slug() + "/draft/plan";
    }

    /** A site that has no admin yet and takes sign-ups by mail, which hides the ordinary forms. */
    Furniture furnishEntrance(Postbox postbox) {
        formerAdmins.addAll(sql.query("update account set admin = false where admin returning id")
                .mapTo(Long.class)
                .list());
        signUpRules.set(null, SignUpRules.Mode.DOMAIN, "example.org");
        String newcomer = Client.newEmail();
        Client.visitor().submit("/sign-up/by-mail", "email", newcomer).expect(303);
        List<String> starts = List.of(
                "/sign-up",
                postbox.expect(newcomer, 1).path(),
                firstAdmin.link().orElseThrow());
        return new Furniture(List.of(new Person("", starts, List.of(), List.of())), Map.of("email", Client.newEmail()));
    }

    private static List<String> everyPageAnd(String... unlinked) {
        Stream<String> plain = Routes.of("GET").templates().stream()
                .filter(route -> !route.matches(".*[{.].*|/(q|export|preview)\\b.*|.*/sso.*"));
        return Stream.concat(Stream.of(unlinked), plain).toList();
    }

    /** Tomorrow they have two cards due, and room for one. */
    private static Client studentWithABacklog(Courses.Folder course) {
        Client student = Client.visitor().signUp("Behind");
        student.submit("/memory/pace", "cap", "1", "retention", "90").expect(303);
        List.of("card", "other").forEach(id -> course.rate(student, id, 1).expect(200));
        return student;
    }

    private static Person writerOfCards() {
        Client writer = Client.visitor().signUp("Writer");
        List<String> starts = new ArrayList<>(List.of("/review", "/cards/new"));
        for (String front : List.of("Asked", "Resumed", "Deleted")) {
            starts.add("/cards/"
                    + writer.post("/api/v1/cards", Map.of("front", front, "back", "Back"))
                            .expect(201)
                            .json()
                            .get("id"));
        }
        writer.submit(starts.get(3) + "/suspend").expect(303);
        starts.add(writer.get("/cards").html().select(".stack .entries a").attr("href"));
        return new Person(writer.email(), starts, List.of(), List.of());
    }

    private String unsubscribePath(Client confirmed) {
        confirmed.submit("/account/reminders", "hour", "8").expect(303);
        return "/unsubscribe/"
                + sql.query(
                                "select unsubscribe_code from reminder join account on id = account_id where email = :email")
                        .bind("email", confirmed.email())
                        .mapTo(String.class)
                        .one();
    }

    private void furnishClass(TaughtCourse taught, Client staff, String classmate) {
        Client removed = Client.visitor().signUp("Removed");
        taught.folder().answer(removed, "word", "other").expect(200);
        long removedId = sql.query("select id from account where email = :email")
                .bind("email", removed.email())
                .mapTo(Long.class)
                .one();
        staff.submit(taught.teach("/students/" + removedId + "/remove")).expect(303);
        staff.submit(taught.teach("/cohorts"), "name", "Morning").expect(303);
        staff.submit(taught.teach("/cohorts"), "name", "Spare").expect(303);
        staff.submit(taught.teach("/invitations")).expect(303);
        staff.submit(taught.teach("/access/codes"), "uses", "5").expect(303);
        sql.update("update account set confirmed = true where email = :email")
                .bind("email", classmate)
                .execute();
        staff.submit(taught.teach("/access/grants"), "email", classmate).expect(303);
        String code = staff.submit(taught.teach("/roster/upload"), "pasted", "name,email\nListed," + Client.newEmail())
                .expect(200)
                .html()
                .select("[name=code]")
                .val();
        staff.submit(taught.teach("/roster/import"), "code", code).expect(303);
        taught.accept("also", "nearly");

        Client gone = Client.visitor().signUp("Gone");
        gone.submit(joinPath(taught, "#Cohorts")).expect(303);
        gone.submit("/account/delete", "proof", Client.PASSWORD).expect(303);
    }

    /** An archived cohort, and an assistant for the open one. */
    private void furnishStaff(TaughtCourse taught, Client staff) {
        staff.submit(taught.teach("/cohorts"), "name", "Past").expect(303);
        String archive = taught.page("/class")
                .select("li:contains(Past) form[action$=rename]")
                .attr("action");
        staff.submit(archive.replace("/rename", "/archive")).expect(303);
        staff.submit(
                        taught.teach("/assistants"),
                        "cohorts",
                        taught.page("/class").select("[name=cohorts]").val())
                .expect(303);
        Client.visitor()
                .signUp("Assistant")
                .submit(joinPath(taught, "li:contains(Morning):not(:has(form))"))
                .expect(303);
    }

    /** A marked answer, one that waits, a line that staff have added, and a column. */
    private static void furnishMarking(EssayClass essays, Client learner) {
        Client instructor = essays.course().instructor();
        essays.course().folder().answer(learner, "why", "Air.").expect(200);
        essays.mark(instructor, essays.firstPending(), 1).expect(204);
        essays.handingIn("Bonds.");
        instructor
                .submit(essays.marking("/rubric/lines"), "text", "Is tidy", "points", "1")
                .expect(303);
        instructor
                .submit(essays.course().teach("/columns"), "title", "Talk", "points", "10")
                .expect(303);
    }

    /** A thread with a reply, someone who is muted, and a notice. */
    private static void furnishDiscussion(TaughtCourse taught, Client learner, Client classmate) {
        String posts = taught.folder().api() + "/lessons/a/posts";
        Client loud = Client.visitor().signUp("Loud");
        long rude = loud.post(posts, Map.of("text", "Rude"))
                .expect(201)
                .json()
                .get("id")
                .asLong();
        long thread = classmate
                .post(posts, Map.of("text", "Why?"))
                .expect(201)
                .json()
                .get("id")
                .asLong();
        for (String text : List.of("Because.", "Or not.")) {
            learner.post(posts, Map.of("text", text, "replyTo", thread)).expect(201);
        }
        classmate.post(posts, Map.of("text", "Thanks.", "replyTo", rude)).expect(201);
        taught.instructor().submit("/posts/" + rude + "/mute").expect(303);
        taught.instructor().submit(taught.teach("/notices"), "text", "Welcome").expect(303);
    }

    private static void furnishLms(Client admin) {
        String at = "https://lms.invalid";
        admin.submit(
                        "/admin/lms",
                        "address",
                        at,
                        "issuer",
                        at,
                        "clientId",
                        "1",
                        "loginUrl",
                        at,
                        "tokenUrl",
                        at,
                        "keysUrl",
                        at)
                .expect(303);
        admin.submit("/admin/lms/invitations", "address", at).expect(303);
        admin.get("/lti/jwks").expect(200);
    }

    private static String joinPath(TaughtCourse taught, String entry) {
        return taught.page("/class").select(entry + " .copy-link input").val().replaceFirst(".*(/join/)", "$1");
    }

    private static String words(String key) {
        return "# Words\n\n" + blank("word", key) + blank("also", "right") + card("card") + card("other");
    }

    /** Only that of the furnished people, since jobs may still be recording the work of other tests. */
    long recordedWork() {
        return sql.query("""
                select count(*) from (select account_id from answer union all select account_id from review
                                      union all select account_id from run) work
                where account_id >= :first""").bind("first", firstAccount).mapTo(Long.class).one();
    }

    void clearAway() {
        signUpRules.set(null, SignUpRules.Mode.OPEN, "");
        sql.update("update account set admin = true where id = any (:ids)")
                .bindArray("ids", Long.class, formerAdmins)
                .execute();
        sql.update("delete from job where kind = 'furniture'; delete from lms; delete from lms_invitation")
                .execute();
    }
}
