package onbai.platform.embedded;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Where the application finds its servers. Null stands for a server that is not there, or not yet. */
public record Addresses(@Nullable Login database, @Nullable String redisUrl) {

    public static final Addresses NONE = new Addresses(null, null);

    private static final String URL = "quarkus.datasource.jdbc.url";
    private static final String USER = "quarkus.datasource.username";
    private static final String PASSWORD = "quarkus.datasource.password";
    static final String REDIS = "quarkus.redis.hosts";

    /** The application's configuration for these servers. */
    public Map<String, String> properties() {
        Map<String, String> properties = new HashMap<>();
        if (database != null) {
            properties.putAll(Map.of(URL, database.jdbcUrl(), USER, database.user(), PASSWORD, database.password()));
        }
        properties.putAll(
                redisUrl == null
                        ? Map.of("onbai.redis.enabled", "false")
                        : RedisUrl.parse(redisUrl).orElseThrow().properties());
        return properties;
    }

    Addresses orElse(Addresses other) {
        return new Addresses(
                database != null ? database : other.database, redisUrl != null ? redisUrl : other.redisUrl);
    }

    void write(Path file) throws IOException {
        var saved = new Properties();
        saved.putAll(properties());
        var text = new StringWriter();
        saved.store(text, "The embedded servers of the running site");
        ServerPasswords.save(file, text.toString());
    }

    static Addresses read(Path file) throws IOException {
        var saved = new Properties();
        try (Reader in = Files.newBufferedReader(file)) {
            saved.load(in);
        }
        Login database = saved.containsKey(URL)
                ? new Login(saved.getProperty(URL), saved.getProperty(USER), saved.getProperty(PASSWORD))
                : null;
        return new Addresses(database, saved.getProperty(REDIS));
    }
}
