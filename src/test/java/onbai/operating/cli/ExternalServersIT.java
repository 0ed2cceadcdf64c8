package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Login;
import onbai.platform.embedded.Servers;
import onbai.testing.Client;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ExternalServersIT {

    @Test
    void usesTheServersThatSettingsName(@TempDir Path home) throws IOException, SQLException {
        SampleCourse.in(home);
        Shell shell;
        try (var servers = new Servers(home.resolve("external"), Servers.Use.THROWAWAY, Assertions::fail)) {
            Addresses addresses = servers.open(Addresses.NONE);
            Login admin = addresses.database();
            try (var connection = DriverManager.getConnection(admin.jdbcUrl(), admin.user(), admin.password())) {
                connection.createStatement().execute("create user school password 'p@ss+${x}$$\\$'");
                connection.createStatement().execute("create database school owner school");
            }
            String url = admin.jdbcUrl()
                    .replace("jdbc:postgresql://", "postgres://school:p%40ss+${x}$$\\$@")
                    .replaceFirst("/postgres$", "/school");
            shell = Shell.in(home)
                    .with(Map.of(
                            "ONBAI_DATABASE_URL",
                            url,
                            "ONBAI_REDIS_URL",
                            addresses.redisUrl(),
                            "ONBAI_SITE_URL",
                            "https://Learn.example.org:443/",
                            "ONBAI_TRUSTED_PROXIES",
                            "127.0.0.1"));

            try (OnbaiProcess site = shell.start("serve", "--content", "net", "--port", "0")) {
                site.visitor().signUp("Hoa").get(SampleCourse.LESSON).expect(200);
                Client.Reply signedUp = site.visitor()
                        .with("X-Forwarded-Proto", "https")
                        .with("Origin", "https://learn.example.org")
                        .submit("/sign-up", "name", "Lan", "email", Client.newEmail(), "password", Client.PASSWORD);
                assertThat(signedUp.header("Set-Cookie")).contains("; Secure");
                site.visitor()
                        .with("Origin", "http://learn.example.org")
                        .submit("/sign-out")
                        .expect(403);
                // A slow machine may keep a command to Redis past its deadline.
                assertThat(site.err().lines()).allMatch(line -> line.contains("Redis"));
                site.visitor().get("/q/health/ready").expect(200);
            }
            try (var connection = DriverManager.getConnection(
                    admin.jdbcUrl().replaceFirst("/postgres$", "/school"), admin.user(), admin.password())) {
                connection.createStatement().execute("""
                        insert into flyway_schema_history
                        values (9999, '9999', 'later', 'SQL', 'V9999__later.sql', 1, 'school', now(), 1, true)""");
            }
            shell.start("publish", "net").expectError(1, "A newer release");
            assertThat(home.resolve(".onbai")).doesNotExist();
        }

        OnbaiProcess afterTheyStopped = shell.start("publish", "net");
        afterTheyStopped.expectError(1, "Cannot reach ONBAI_DATABASE_URL", "refused");
        assertThat(afterTheyStopped.err()).doesNotContain("${x}");
    }
}
