package onbai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Login;
import onbai.platform.embedded.Servers;
import onbai.testing.OnbaiProcess;
import onbai.testing.OnbaiProcess.Shell;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
            shell = Shell.in(home).with(Map.of("ONBAI_DATABASE_URL", url, "ONBAI_REDIS_URL", addresses.redisUrl()));

            try (OnbaiProcess site = shell.start("serve", "--content", "net", "--port", "0")) {
                site.visitor().signUp("Hoa").get(SampleCourse.LESSON).expect(200);
                assertThat(site.err()).isEmpty();
            }
            assertThat(home.resolve(".onbai")).doesNotExist();
        }

        OnbaiProcess afterTheyStopped = shell.start("publish", "net");
        afterTheyStopped.expectError(1, "Cannot reach ONBAI_DATABASE_URL", "refused");
        assertThat(afterTheyStopped.err()).doesNotContain("${x}");
    }
}
