package onbai.operating.cli;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import onbai.operating.backup.TakeBackup;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Login;
import onbai.platform.embedded.Servers;
import onbai.testing.Client;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first site runs from the unpacked archive, as an installed one would. */
@Tag("slow")
class BackupIT {
    private static final String STUDENT = "student@example.org";
    private static final String TEACHER = "teacher@example.org";
    private static final String GRADEBOOK = "/api/v1/courses/net/gradebook.csv";

    @TempDir
    Path home;

    @Test
    void aBackupTakenUnderLoadMovesTheSiteToAnExternalDatabase() throws Exception {
        SampleCourse.in(home);
        Shell installed = Shell.in(home).through(unpackArchive());
        Client student;
        String gradebook;
        String item;
        try (OnbaiProcess site = installed.start("serve", "--content", "net", "--port", "0")) {
            student = site.visitor().signUp(STUDENT, "Nguyễn Thị Đào");
            answer(student, "latency");
            installed
                    .typing(Client.PASSWORD)
                    .start(("user add " + TEACHER + " --name T --role instructor --course net --password-stdin")
                            .split(" "))
                    .expect(0);
            gradebook =
                    site.visitor().signIn(TEACHER).get(GRADEBOOK).expect(200).body();
            item = student.get(SampleCourse.ITEM).body();
            Client teacher = site.visitor().signIn(TEACHER);
            teacher.submit("/teach/net/invitations").expect(303);
            assertThat(teacher.get("/teach/net/class").body()).contains("/join/");
            backUpWhileAnswering(installed, site.visitor().signUp("Busy"));
        }
        byte[] damaged = Files.readAllBytes(home.resolve("site.onbai"));
        damaged[damaged.length / 2] ^= 1;
        Files.write(home.resolve("damaged.onbai"), damaged);

        try (var servers = new Servers(home.resolve("external"), Servers.Use.THROWAWAY, Assertions::fail)) {
            Addresses addresses = servers.open(Addresses.NONE);
            Login login = addresses.database();
            String url = login.jdbcUrl()
                    .replace("jdbc:postgresql://", "postgres://" + login.user() + ":" + login.password() + "@");
            Shell external = installed.with(Map.of("ONBAI_DATABASE_URL", url, "ONBAI_REDIS_URL", addresses.redisUrl()));
            external.start("restore", "damaged.onbai").expectError(1, "damaged");

            try (OnbaiProcess site = external.start("serve", "--port", "0")) {
                Client visitor = site.visitor();
                visitor.get("/courses/scaling").expect(200);
                String keys = keysAndIndexes(login);
                external.start("restore", "site.onbai").expect(0);
                assertThat(keysAndIndexes(login)).isEqualTo(keys).contains("attempt_pkey");

                await().atMost(Duration.ofSeconds(20))
                        .until(() -> visitor.get(SampleCourse.LESSON).status() == 200);
                assertEveryStateHasItsAttempts(login);
                new Client(visitor.site(), student.headers()).get("/api/v1/me").expect(401);
                assertThat(visitor.signIn(STUDENT).get(SampleCourse.ITEM).body())
                        .isEqualTo(item);
                assertThat(visitor.signIn(TEACHER).get(GRADEBOOK).body().lines())
                        .containsAll(gradebook.lines().toList());
                assertThat(visitor.signIn(TEACHER)
                                .get("/teach/net/class")
                                .expect(200)
                                .body())
                        .doesNotContain("/join/");
                answer(visitor.signUp("Newcomer"), "latency");
                external.start("restore", "site.onbai").expectError(1, "has accounts");
            }
        }
    }

    @Test
    void anOlderBackupIsMigratedAndANewerOneRefused() throws Exception {
        try (var servers = new Servers(home.resolve("old"), Servers.Use.THROWAWAY, Assertions::fail)) {
            Login login = servers.open(Addresses.NONE).database();
            Flyway.configure()
                    .dataSource(login.jdbcUrl(), login.user(), login.password())
                    .target("1")
                    .load()
                    .migrate();
            try (var connection = DriverManager.getConnection(login.jdbcUrl(), login.user(), login.password())) {
                connection
                        .createStatement()
                        .execute("insert into account (email, name, created_at) values ('" + STUDENT
                                + "', 'Old', now())");
                TakeBackup.to(home.resolve("old.onbai"), connection, (table, rows) -> {});
                connection.commit();
                connection.createStatement().execute("update flyway_schema_history set version = '999'");
                connection.commit();
                TakeBackup.to(home.resolve("newer.onbai"), connection, (table, rows) -> {});
            }
        }

        Shell.in(home).start("restore", "newer.onbai").expectError(1, "999", "newer release");
        Shell.in(home).start("restore", "old.onbai").expect(0);

        try (OnbaiProcess site = Shell.in(home).start("serve", "--port", "0")) {
            site.visitor().get("/courses/scaling").expect(200);
            site.visitor()
                    .post("/api/v1/accounts", Map.of("email", STUDENT, "name", "New", "password", Client.PASSWORD))
                    .expect(409);
        }
    }

    private static String keysAndIndexes(Login login) throws SQLException {
        try (var connection = DriverManager.getConnection(login.jdbcUrl(), login.user(), login.password());
                var rows = connection.createStatement().executeQuery("""
                        select string_agg(line, e'\\n' order by line)
                        from (select indexdef from pg_indexes where schemaname = 'public'
                              union all select conname || pg_get_constraintdef(oid) from pg_constraint) schema (line)""")) {
            rows.next();
            return rows.getString(1);
        }
    }

    private Path unpackArchive() throws IOException, InterruptedException {
        Path folder = Files.createDirectory(home.resolve("with space"));
        String archive = System.getProperty("onbai.archive");
        Process tar =
                new ProcessBuilder("tar", "xzf", archive, "-C", folder.toString(), "--strip-components=1").start();
        assertThat(tar.waitFor()).isZero();
        return folder.resolve("onbai");
    }

    private static void backUpWhileAnswering(Shell shell, Client busy) {
        var stop = new AtomicBoolean();
        var answered = new AtomicInteger();
        var load = CompletableFuture.runAsync(() -> {
            while (!stop.get()) {
                busy.post(SampleCourse.ITEM + "/answers", Map.of("answer", List.of("no")));
                answered.incrementAndGet();
                sleepUninterruptibly(Duration.ofMillis(5));
            }
        });
        try {
            shell.start("backup", "site.onbai").expect(0);
        } finally {
            stop.set(true);
            load.join();
        }
        assertThat(answered).hasPositiveValue();
        shell.start("backup", "site.onbai").expectError(1, "exists", "--force");
    }

    private static void assertEveryStateHasItsAttempts(Login login) throws SQLException {
        try (var connection = DriverManager.getConnection(login.jdbcUrl(), login.user(), login.password());
                var counts = connection
                        .createStatement()
                        .executeQuery("select (select count(*) from answer), (select sum(tries) from item_state)")) {
            assertThat(counts.next()).isTrue();
            assertThat(counts.getLong(1)).isGreaterThan(1).isEqualTo(counts.getLong(2));
        }
    }

    private static void answer(Client student, String text) {
        student.post(SampleCourse.ITEM + "/answers", Map.of("answer", List.of(text)))
                .expect(200);
    }
}
