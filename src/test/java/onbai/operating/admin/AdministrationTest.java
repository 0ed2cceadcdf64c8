package onbai.operating.admin;

import static onbai.testing.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import onbai.catalog.Staff;
import onbai.people.account.CreateAccount;
import onbai.platform.database.Sql;
import onbai.platform.web.LocalPath;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.Postbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class AdministrationTest {
    @Inject
    Sql sql;

    @Inject
    CreateAccount accounts;

    @Inject
    Courses courses;

    private final String email = Client.newEmail();
    private final String adminEmail = Client.newEmail();
    private long adminId;
    private Client admin;

    @BeforeEach
    void signIn() {
        adminId = accounts.run(adminEmail, "Quản Trị", PASSWORD, true).id();
        admin = Client.visitor().signIn(adminEmail);
    }

    @Test
    void aLockEndsEveryWayInAtOnce() {
        var course = courses.publishLesson("A lesson");
        Client author = course.staff(Staff.Role.AUTHOR);
        String address = author.email();
        String page = pageOf(address);
        Client script = bearer(author.submit("/account/tokens", "name", "Script")
                .html()
                .select("code")
                .text());
        script.get("/api/v1/me").expect(200);
        Client publisher = bearer(author.submit("/author/" + course.slug() + "/tokens", "name", "CI")
                .html()
                .select("[data-token]")
                .text());
        publisher.get(course.api() + "/revisions/current").expect(200);
        String link = resetLink(page);

        admin.submit(page + "/lock", "locked", "true").expect(303);
        author.get("/api/v1/me").expect(401);
        script.get("/api/v1/me").expect(401);
        publisher.get(course.api() + "/revisions/current").expect(401);
        Client.visitor().get(link).expect(404);
        Client.visitor()
                .post("/api/v1/session", Map.of("email", address, "password", "a guess"))
                .expect(401);
        Client.visitor()
                .post("/api/v1/session", Map.of("email", address, "password", PASSWORD))
                .expect(403);

        admin.submit(page + "/lock", "locked", "false").expect(303);
        Client.visitor().signIn(address);
        script.get("/api/v1/me").expect(401);
    }

    @Test
    void rolesGoToConfirmedAddressesAndIntoTheAuditLog() {
        var course = courses.publishLesson("A lesson");
        Client.visitor().signUp(email, "Đào Thị Lan");
        String page = pageOf(email);
        assertThat(admin.get("/admin/accounts?q=" + LocalPath.parameter("LAN đao " + email.substring(0, 8)))
                        .body())
                .contains(page);
        assertThat(admin.get("/admin/accounts?q=%25").body()).contains("No account matches");
        admin.submit(page + "/admin", "admin", "true").expect(409);
        admin.submit(page + "/roles", "course", course.slug(), "role", "instructor")
                .expect(409);
        assertThat(Client.visitor().get("/password").body()).contains("sends no mail");
        Client.visitor().submit(resetLink(page), "password", PASSWORD).expect(303);

        Client lan = Client.visitor().signIn(email);
        admin.submit(page + "/roles", "course", course.slug(), "role", "instructor")
                .expect(303);
        lan.get("/teach/" + course.slug()).expect(200);
        admin.submit(page + "/roles/" + course.live().id() + "/instructor/delete")
                .expect(303);
        lan.get("/teach/" + course.slug()).expect(403);
        admin.submit(page + "/admin", "admin", "true").expect(303);
        lan.get("/admin/accounts").expect(200);
        admin.submit(page + "/admin", "admin", "false").expect(303);
        lan.get("/admin/accounts").expect(403);
        assertThat(ownActions())
                .containsExactly(
                        "Took a role away Admin",
                        "Gave a role Admin",
                        "Took a role away Instructor",
                        "Gave a role Instructor",
                        "Made a reset link");
        admin = admin.with("Accept-Language", "vi");
        assertThat(ownActions()).contains("Cấp vai trò Quản trị viên", "Gỡ vai trò Giảng viên");
    }

    @Test
    void gradesAndPublishesAreInTheAuditLog() {
        var course = courses.publish(Map.of(
                "lesson.md", "::: blank #a\n[[x]]\n:::\n",
                "exam.md", "---\nkind: checkpoint\nattempts: 1\n---\n# Exam\n\n::: blank\nOr [[y]].\n:::\n"));
        course.answer(Client.visitor().signUp(email, "Lan"), "a", "x").expect(200);
        String work = "/teach/%s/students/%d/checkpoint/%d"
                .formatted(
                        course.slug(),
                        accounts.existing(email).orElseThrow().id(),
                        course.live().lesson("exam").id());
        admin.submit(work + "/override", "score", "80", "reason", "Oral exam").expect(303);
        admin.submit(work + "/grant", "reason", "Ill").expect(303);
        course.write("more.md", "More").publish();
        admin.submit("/author/" + course.slug() + "/revisions/1").expect(303);

        assertThat(ownActions())
                .contains(
                        "Rolled back #2 → #1",
                        "Granted an attempt Exam · Ill",
                        "Overrode a score Exam · 80% · Oral exam");
        assertThat(admin.get("/admin/audit?action=PUBLISH").html().text())
                .contains("The server Published #2 " + course.slug());
    }

    @Test
    void domainsAreRefusedUnderARuleThatIgnoresThem() {
        try {
            var refused = admin.submit("/admin/sign-up", "mode", "OPEN", "domains", "example.edu")
                    .expect(400)
                    .html();
            assertThat(refused.select("[aria-invalid]").val()).isEqualTo("example.edu");
            assertThat(saveRule("DOMAIN", "example.edu")).contains("example.edu");
            assertThat(saveRule("INVITATION", "example.edu")).contains("invitation");
            assertThat(saveRule("OPEN", "example.edu")).contains("Anyone");

            admin = admin.with("Accept-Language", "vi");
            assertThat(ownActions())
                    .containsExactly(
                            "Đổi cách đăng ký Bất kỳ ai",
                            "Đổi cách đăng ký Theo lời mời",
                            "Đổi cách đăng ký example.edu");
        } finally {
            sql.update("delete from sign_up_rule").execute();
        }
    }

    @Test
    void anAdminCorrectsAnAddressAndTheWelcomeGoesThere() {
        try (var postbox = new Postbox()) {
            String mistyped = Client.newEmail();
            admin.submit("/admin/accounts", "name", "Lan", "email", mistyped).expect(303);
            String page = pageOf(mistyped);
            String stray = postbox.expect(mistyped, 1).path();

            var refused = admin.submit(page + "/address", "address", adminEmail)
                    .expect(409)
                    .html();
            assertThat(refused.select("[aria-invalid]").val()).isEqualTo(adminEmail);
            admin.submit(page + "/address", "address", email).expect(303);

            Client.visitor().get(stray).expect(404);
            Client.visitor()
                    .submit(postbox.expect(email, 1).path(), "password", PASSWORD)
                    .expect(303);
            assertThat(pageOf(email)).isEqualTo(page);
            assertThat(ownActions()).containsExactly("Changed an address", "Added an account");
        }
    }

    @Test
    void theLastAdminStays() {
        List<Long> others = sql.query("update account set admin = false where admin and id <> :id returning id")
                .bind("id", adminId)
                .mapTo(Long.class)
                .list();
        try {
            String page = pageOf(adminEmail);
            admin.submit(page + "/lock", "locked", "true").expect(409);
            admin.submit(page + "/admin", "admin", "false").expect(409);
            admin.submit(page + "/delete", "email", adminEmail).expect(409);
            admin.submit("/account/delete", "proof", PASSWORD).expect(409);
        } finally {
            others.forEach(id -> sql.update("update account set admin = true where id = :id")
                    .bind("id", id)
                    .execute());
        }
    }

    @Test
    void anAdminAddsAndDeletesAnAccountInTheBrowser() {
        courses.publishLesson("A lesson");
        try (var browser = new Browser()) {
            Page page = browser.signIn(adminEmail).open("/admin");
            page.click("summary");
            page.fill("#Name", "Nguyễn Thị Đào");
            page.fill("#Email", email);
            browser.inspect("admin-accounts");
            page.press("#Email", "Enter");
            page.getByText("Make a reset link").click();
            page.waitForSelector(".copyable");
            browser.inspect("admin-person");
            List<String> asked = new ArrayList<>();
            page.onceDialog(dialog -> {
                asked.add(dialog.message());
                dialog.dismiss();
            });
            page.click("[name=locked]");
            assertThat(asked).singleElement().asString().startsWith("Lock the account of Nguyễn Thị Đào?");
            page.fill("#Email", email);
            page.getByText("Delete for good").click();
            page.waitForURL("**/admin/accounts");
            assertThat(accounts.existing(email)).isEmpty();
            for (String path :
                    List.of("admin/audit", "admin/sign-up", "account/address", "account/tokens", "account/data")) {
                browser.open("/" + path);
                browser.inspect(path.replace('/', '-'));
            }
        }
    }

    private String saveRule(String mode, String domains) {
        String next = admin.submit("/admin/sign-up", "mode", mode, "domains", domains)
                .expect(303)
                .header("Location");
        return admin.get(next).html().select(".notice.good").text();
    }

    private List<String> ownActions() {
        var rows =
                admin.get("/admin/audit?account=" + adminId).expect(200).html().select("tbody tr:has(td:eq(1) a)");
        return rows.select("td:eq(2)").eachText();
    }

    private String pageOf(String address) {
        return "/admin/accounts/" + accounts.existing(address).orElseThrow().id();
    }

    private String resetLink(String page) {
        return URI.create(admin.submit(page + "/reset-link")
                        .expect(200)
                        .html()
                        .select("code")
                        .text())
                .getPath();
    }

    private static Client bearer(String token) {
        return Client.visitor().with("Authorization", "Bearer " + token);
    }
}
