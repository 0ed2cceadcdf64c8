package onbai.platform.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.redis.datasource.RedisDataSource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.Test;
import org.postgresql.ds.PGSimpleDataSource;

@QuarkusTest
class EmbeddedDatabaseTest {

    @Inject
    DataSource database;

    @Inject
    RedisDataSource redis;

    @ConfigProperty(name = "quarkus.datasource.jdbc.url")
    String url;

    @Test
    void commitsReachTheDisk() throws SQLException {
        assertThat(ask("show fsync")).isEqualTo("on");
        assertThat(ask("show synchronous_commit")).isEqualTo("on");
    }

    @Test
    void knowsLettersBeyondAscii() throws SQLException {
        assertThat(ask("select lower('ĐỘ TRỄ É')")).isEqualTo("độ trễ é");
        assertThat(ask("select to_tsvector('simple', 'ĐỘ')")).isEqualTo("'độ':1");
    }

    @Test
    void listensOnLoopbackOnly() throws SQLException {
        assertThat(ask("show listen_addresses")).isEqualTo("127.0.0.1");
        assertThat(redisSetting("bind")).isEqualTo("127.0.0.1");
    }

    @Test
    void asksForPasswords() {
        var stranger = new PGSimpleDataSource();
        stranger.setUrl(url);
        assertThatThrownBy(() -> stranger.getConnection("onbai", "onbai")).hasMessageContaining("password");
        assertThat(redisSetting("requirepass")).hasSize(48);
    }

    private String redisSetting(String name) {
        var reply = redis.execute("CONFIG", "GET", name);
        return (reply.getDelegate().isMap() ? reply.get(name) : reply.get(1)).toString();
    }

    private String ask(String sql) throws SQLException {
        try (var connection = database.getConnection();
                var rows = connection.createStatement().executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
