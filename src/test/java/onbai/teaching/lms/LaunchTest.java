package onbai.teaching.lms;

import static onbai.testing.LmsSchool.PLAIN;
import static onbai.testing.MockLms.CORE;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import onbai.people.account.ProveAddress;
import onbai.people.credential.Passwords;
import onbai.testing.Client;
import onbai.testing.LmsSchool;
import onbai.testing.LogLines;
import onbai.testing.MockLms;
import onbai.testing.MockLms.User;
import onbai.testing.Together;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LaunchTest extends WithLms {
    @Inject
    ProveAddress proveAddress;

    @Test
    void aLaunchThatIsNotRightInEveryWayIsRefusedAndLogged() {
        registerAndLink();
        User lan = learner("Lan");
        long now = clock.instant().getEpochSecond();
        Map<Map<String, Object>, String> changes = Map.of(
                Map.of("exp", now - 120), "has expired",
                Map.of("iat", now - 3600), "has expired",
                Map.of("iat", now + 600, "exp", now + 660), "clock is wrong",
                Map.of("aud", "another"), "another tool",
                Map.of("aud", List.of(MockLms.CLIENT, "another")), "another tool",
                Map.of("iss", "https://another.invalid"), "another LMS",
                Map.of("nonce", "another"), "does not belong",
                Map.of(CORE + "deployment_id", "2"), "deployment “2”",
                Map.of("sub", ""), "no usable “sub”",
                Map.of(CORE + "message_type", "LtiSubmissionReviewRequest"), "LtiSubmissionReviewRequest");
        changes.forEach((change, reason) -> assertRefused(reason, school.launchForm(lan, PLAIN, claims -> {
            claims.putAll(change);
            return MockLms.sign(claims, MockLms.KEY);
        })));
        assertRefused("not signed.", school.launchForm(lan, PLAIN, LaunchTest::unsigned));
        assertRefused("LMS’s key", school.launchForm(lan, PLAIN, claims -> MockLms.sign(claims, MockLms.newKey())));
        assertThat(room.names("")).isEmpty();

        String[] form = school.launchForm(lan, PLAIN, claims -> MockLms.sign(claims, MockLms.KEY));
        school.launch(form).expect(303);
        assertRefused("used before", form);
        form[1] = school.launchForm(lan, PLAIN, claims -> "")[1];
        assertRefused("does not belong", form);
        assertThat(Client.visitor()
                        .submit("/lti/login", "iss", "https://another.invalid")
                        .expect(400)
                        .body())
                .contains("No single LMS");
    }

    @Test
    void aRosterThatAStudentIsTheFirstToNameIsReadAtOnce() {
        lms.namesRoster = false;
        registerAndLink();
        clock.advance(Duration.ofMinutes(20));
        eventually(() -> assertThat(nextLook()).isAfter(clock.instant().plusSeconds(600)));
        assertThat(status("").text()).contains("no roster yet");

        lms.namesRoster = true;
        learner("Minh");
        Instant hourly = nextLook();
        school.student(learner("Lan"));
        eventually(() -> assertThat(status("").text()).contains("1 of 2", "roster was read"));
        assertThat(clock.instant()).isBefore(hourly);
    }

    @Test
    void registrationCallsOnlyTheLmsThatTheAdminNamedAndWorksOnce() {
        admin.submit("/admin/lms/invitations", "address", "http://192.0.2.1").expect(400);
        String path = school.invite(admin);
        try (MockLms other = new MockLms(clock)) {
            assertThat(Client.visitor()
                            .get(path + other.registrationQuery())
                            .expect(502)
                            .body())
                    .contains("not an address that is registered");
            assertThat(other.requests).hasValue(0);

            Client.visitor().get(path + lms.registrationQuery()).expect(200);
            Client.visitor().get(path + lms.registrationQuery()).expect(410);

            other.issuer = lms.issuer;
            Client.visitor()
                    .get(new LmsSchool(other, Client.visitor()).invite(admin) + other.registrationQuery())
                    .expect(409);
        }
    }

    @Test
    void twoLmssKeepTheirPeopleApartAndOneMayBeTypedIn() {
        registerAndLink();
        try (MockLms other = new MockLms(clock)) {
            String at = other.address();
            admin.submit(
                            "/admin/lms",
                            "address",
                            at,
                            "issuer",
                            other.issuer,
                            "clientId",
                            MockLms.CLIENT,
                            "deployments",
                            "0, 1",
                            "loginUrl",
                            at + "/auth",
                            "tokenUrl",
                            at + "/token",
                            "keysUrl",
                            at + "/keys")
                    .expect(303);
            var second = new LmsSchool(other, Client.visitor());
            String offer = second.linkPath();
            course.instructor()
                    .submit(offer, "course", course.folder().slug(), "name", "autumn")
                    .expect(409);
            course.instructor()
                    .submit(offer, "course", course.folder().slug(), "name", "Spring")
                    .expect(303);
            User here = learner("Here");
            User there = other.enrol("There", "", "Learner");
            assertThat(there.subject()).isEqualTo(here.subject());
            assertThat(id(second.student(there))).isNotEqualTo(id(school.student(here)));
        }
    }

    @Test
    void onlyAnInstructorLinksAndALaunchGivesNoRole() {
        school.register(admin);
        assertThat(Client.visitor()
                        .get(school.arrival(learner("Early"), PLAIN))
                        .expect(409)
                        .body())
                .doesNotContain("/lti/link/");
        String offer = school.linkPath();
        Client.visitor()
                .signUp("Stranger")
                .submit(offer, "course", course.folder().slug(), "name", "Mine")
                .expect(403);
        course.instructor()
                .submit(offer, "course", course.folder().slug(), "name", "Autumn")
                .expect(303);
        course.instructor()
                .submit(offer, "course", course.folder().slug(), "name", "Again")
                .expect(410);

        Client.Reply teacher = school.enter(school.teacher, PLAIN).expect(303);
        assertThat(teacher.header("Location")).isEqualTo(course.folder().url());
        assertThat(teacher.headers().allValues("Set-Cookie")).isEmpty();
        Client.visitor().get(school.arrival(learner("Curious"), null)).expect(403);
    }

    @Test
    void aStudentIsInTheLessonWithOrWithoutAnAddressAndAnArrivalSignsInOnce() {
        registerAndLink();
        MockLms.Activity atoms = school.pick("Atoms");
        User lan = learner("Lan");
        String arrival = school.arrival(lan, atoms);
        Client.Reply page = Client.visitor().get(arrival).expect(200);
        assertThat(page.header("Content-Security-Policy")).endsWith("frame-ancestors " + lms.address());
        assertThat(page.html().select("h1").text()).isEqualTo(MockLms.TITLE);
        assertThat(page.html().select("[data-begun-here]")).isEmpty();
        Client.visitor().with("Sec-Fetch-Site", "cross-site").submit(arrival).expect(403);

        Client.Reply entered = Client.visitor().submit(arrival);
        Client student = school.signedInBy(entered);
        assertThat(entered.header("Location")).isEqualTo(course.folder().url() + "/atoms");
        assertThat(student.get(entered.header("Location")).expect(200).header("Content-Security-Policy"))
                .contains("frame-ancestors 'none'");
        assertThat(student.email()).isEqualTo(lan.email());
        clock.advance(Duration.ofMinutes(1));
        Client.visitor().submit(arrival).expect(410);
        student.submit(arrival).expect(303);

        User nameless = lms.enrol("", "", "Learner");
        Set<Long> ids = ConcurrentHashMap.newKeySet();
        Together.run(Stream.generate(() -> school.arrival(nameless, PLAIN))
                .limit(4)
                .<Runnable>map(tab ->
                        () -> ids.add(id(school.signedInBy(Client.visitor().submit(tab)))))
                .toList());
        assertThat(ids).hasSize(1);
        assertThat(room.names("")).containsExactlyInAnyOrder("Lan", "#" + nameless.subject());
        assertThat(course.instructor()
                        .get(course.folder().api() + "/gradebook.csv")
                        .body())
                .doesNotContain(".invalid");
        assertThat(school.student(nameless).get("/account").body())
                .contains("No email address")
                .doesNotContain(".invalid");
        long id = ids.iterator().next();
        assertThat(admin.get("/admin/accounts/" + id).expect(200).body()).doesNotContain(".invalid");
        String teach = course.teach("");
        course.instructor().submit(teach + "/students/" + id + "/remove").expect(303);
        assertThat(course.instructor().get(teach + "/class").expect(200).body())
                .contains("#" + nameless.subject())
                .doesNotContain(".invalid");
        String deletion = "/admin/accounts/" + id + "/delete";
        assertThat(admin.submit(deletion, "email", "Lan").body()).contains("not the name on this account");
        admin.submit(deletion, "email", "#" + nameless.subject()).expect(303);
    }

    @Test
    void anAccountIsJoinedOnlyByItsOwner() {
        registerAndLink();
        Client owner = Client.visitor().signUp("Owner");
        User claimant = lms.enrol("Claimant", owner.email(), "Learner");
        String arrival = school.arrival(claimant, PLAIN);
        assertThat(Client.visitor()
                        .submit(arrival, "account", "THIS_ACCOUNT")
                        .expect(200)
                        .body())
                .contains("Sign in once");
        assertThat(owner.submit(arrival).expect(200).body()).contains("Use this account");
        assertThat(room.names("")).isEmpty();
        owner.submit(arrival, "account", "THIS_ACCOUNT").expect(303);
        assertThat(id(school.student(claimant))).isEqualTo(id(owner));

        Client other = Client.visitor().signUp("Other");
        String namesake = school.arrival(lms.enrol("Namesake", other.email(), "Learner"), PLAIN);
        assertThat(id(school.signedInBy(Client.visitor().submit(namesake, "account", "NEW_ACCOUNT"))))
                .isNotEqualTo(id(other));

        User asAdmin = learner("Admin");
        admin.submit(school.arrival(asAdmin, PLAIN), "account", "THIS_ACCOUNT").expect(303);
        assertThat(school.enter(asAdmin, PLAIN).expect(200).body()).contains("You have an account here already");
    }

    @Test
    void neitherAPasswordResetNorDeletingTheAccountBringsFreshAttempts() {
        registerAndLink();
        User lan = learner("Lan");
        long account = id(school.student(lan));
        sql.useTransaction(() -> proveAddress.handOver(account, Passwords.hash(Client.PASSWORD, 8)));
        String arrival = school.arrival(lan, PLAIN);
        assertThat(Client.visitor()
                        .submit(arrival, "account", "NEW_ACCOUNT")
                        .expect(200)
                        .body())
                .contains("You have an account here already");
        Client.visitor()
                .signIn(lan.email())
                .submit(arrival, "account", "THIS_ACCOUNT")
                .expect(303);

        school.student(lan).submit("/account/delete", "proof", Client.PASSWORD).expect(303);
        assertThat(school.enter(lan, PLAIN).expect(409).body()).contains("reopen your place");
        course.instructor()
                .submit(room.place("Lan").select("form").attr("action"))
                .expect(303);
        assertThat(id(school.student(lan))).isNotEqualTo(account);
        assertThat(room.names("")).containsExactly("Lan");
    }

    private Instant nextLook() {
        return sql.query("select look_at from lms_class").mapTo(Instant.class).one();
    }

    private void assertRefused(String reason, String... form) {
        try (var log = new LogLines(FramedPages.class)) {
            Client.Reply reply = school.launch(form).expect(400);
            assertThat(reply.html().select("main").text()).contains(reason);
            assertThat(reply.header("Content-Security-Policy")).endsWith("frame-ancestors *");
            assertThat(log.lines())
                    .anyMatch(line -> line.startsWith("An LTI launch was refused") && line.contains(reason));
        }
    }

    private static String unsigned(Map<String, Object> claims) {
        try {
            return new PlainJWT(JWTClaimsSet.parse(claims)).serialize();
        } catch (ParseException e) {
            throw new IllegalStateException(e);
        }
    }
}
