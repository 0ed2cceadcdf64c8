package onbai.operating.cli;

import static java.util.Objects.requireNonNull;

import io.quarkus.arc.Arc;
import io.quarkus.runtime.Quarkus;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.CannotStart;
import onbai.platform.embedded.Login;
import onbai.platform.embedded.Servers;
import org.postgresql.ds.PGSimpleDataSource;

/** Runs a command's work inside the application: servers up, Quarkus up, the work, and all down in reverse. */
final class Site {
    private static final int CONNECT_SECONDS = 20;

    interface DatabaseWork {
        void on(Connection connection) throws Exception;
    }

    private final Servers servers;
    private final Addresses external;

    Site(Path data, Servers.Use use, Addresses external) {
        this.servers = new Servers(data, use, Main::tell);
        this.external = external;
    }

    /** For use inside the work given to {@link #run} or {@link #serve}. */
    static <T> T bean(Class<T> type) {
        return Arc.requireContainer().select(type).get();
    }

    boolean hasEmbeddedDatabase() {
        return external.database() == null;
    }

    /** Does the work with HTTP off. */
    void run(Runnable work) {
        launch(Map.of("quarkus.http.host-enabled", "false"), work, () -> {});
    }

    /** Prepares before the port opens, so that no request meets a half-filled site, then serves until a signal. */
    void serve(Listener listener, Runnable prepare, Runnable announce) {
        launch(listener.properties(), prepare, () -> {
            announce.run();
            Quarkus.waitForExit();
        });
    }

    /** Does the work on one plain connection, without Quarkus and so without migrating. */
    void connect(DatabaseWork work) throws Exception {
        try (Connection connection = connectTo(requireNonNull(open(() -> {}).database()))) {
            work.on(connection);
        }
    }

    /** Starts or joins the servers. When this process ends they are let go, once {@code lastUse} has returned. */
    Addresses open(Runnable lastUse) {
        Optional.ofNullable(external.database()).ifPresent(Site::checkReachable);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            lastUse.run();
            servers.close();
        }));
        return servers.open(external);
    }

    private void launch(Map<String, String> properties, Runnable beforeListening, Runnable afterwards) {
        var lifecycle = new Lifecycle(beforeListening, afterwards);
        open(lifecycle::awaitEnd).properties().forEach(Site::configure);
        properties.forEach(Site::configure);
        // A cold JVM on a busy machine needs longer than a request may wait. SocketDeadline shortens it for a site.
        configure("quarkus.datasource.jdbc.acquisition-timeout", CONNECT_SECONDS + "s");
        lifecycle.run();
    }

    /** Quarkus expands ${...} in a value, which a password may hold. */
    private static void configure(String name, String value) {
        System.setProperty(name, value.replace("$", "\\$"));
    }

    private static Connection connectTo(Login login) throws SQLException {
        var database = new PGSimpleDataSource();
        database.setUrl(login.jdbcUrl());
        database.setLoginTimeout(CONNECT_SECONDS);
        return database.getConnection(login.user(), login.password());
    }

    private static void checkReachable(Login login) {
        try {
            connectTo(login).close();
        } catch (SQLException e) {
            throw new CannotStart("Cannot reach ONBAI_DATABASE_URL (" + login + "): " + e.getMessage(), e);
        }
    }
}
