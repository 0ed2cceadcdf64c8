package onbai.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;

@QuarkusTest
class SqlTest {

    public enum Shade {
        LIGHT,
        DARK_RED
    }

    public record Sample(
            long accountId,
            @Nullable Double score,
            @Nullable Instant at,
            LocalDate day,
            List<String> parts,
            List<Long> ids,
            Shade shade,
            int missing) {}

    @Inject
    Sql sql;

    @Inject
    DataSource pool;

    @Test
    void aStatementThatWasGivenUpOnStops() throws SQLException {
        int backend;
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            backend = connection.unwrap(PGConnection.class).getBackendPID();
            connection.setNetworkTimeout(Runnable::run, 100);
            assertThatThrownBy(() -> statement.execute("select pg_sleep(600)"))
                    .hasRootCauseInstanceOf(SocketTimeoutException.class);
        }
        await().atMost(Duration.ofMinutes(1))
                .until(() -> sql.query("select not exists (select from pg_stat_activity where pid = :backend)")
                        .bind("backend", backend)
                        .mapTo(Boolean.class)
                        .one());
    }

    @Test
    void aQueryThatDoesNotFitItsRecordGivesItsConnectionBack() {
        for (int i = 0; i < 100; i++) {
            assertThatThrownBy(() ->
                            sql.query("select 1 as other").mapTo(Sample.class).list())
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aServerThatTakesNoWritesIsAnOutage() {
        assertThatThrownBy(() -> sql.useTransaction(() -> {
                    sql.update("set transaction read only").execute();
                    sql.update("delete from job where false").execute();
                }))
                .matches(DatabaseFault::isOutage)
                .matches(DatabaseFault::isReadOnly);
    }

    @Test
    void namedParametersComeBackAsARecord() {
        var sample = new Sample(
                7,
                null,
                Instant.parse("2026-03-01T20:59:00.000001Z"),
                LocalDate.of(2026, 3, 1),
                List.of("a\"b", "{c}"),
                List.of(1L, 2L),
                Shade.DARK_RED,
                0);
        assertThat(sql.query("""
                select :accountId as account_id, :score::float8 as score, :at::timestamptz as at, :day::date as day,
                       :parts as parts, :ids as ids, lower(:shade) as shade, null::integer as missing""").bindMethods(sample).mapTo(Sample.class).one()).isEqualTo(sample);
    }

    @Test
    void statementsThatFailOrNeverRunKeepNoConnection() {
        for (int i = 0; i < 100; i++) {
            sql.query("select 1");
            assertThatThrownBy(
                            () -> sql.query("select 1 / 0").mapTo(Integer.class).one())
                    .hasMessageContaining("by zero");
            assertThatThrownBy(() ->
                            sql.query("select :unbound").mapTo(Integer.class).one())
                    .hasMessageContaining("unbound");
            assertThat(sql.query("select generate_series(1, 3)")
                            .mapTo(Integer.class)
                            .first())
                    .isEqualTo(1);
        }
    }

    @Test
    void aNulIsUnstorableInTextAndInJson() {
        assertThatThrownBy(() -> sql.update("select :text").bind("text", "\0").execute())
                .matches(DatabaseFault::isUnstorableText);
        assertThatThrownBy(() -> sql.update("select :json::jsonb")
                        .bind("json", "\"\\u0000\"")
                        .execute())
                .matches(DatabaseFault::isUnstorableText);
    }

    @Test
    void aFailureQuotesNoArgument() {
        assertThatThrownBy(() -> sql.query("select :secret, 1 / 0")
                        .bind("secret", "hunter2")
                        .mapTo(String.class)
                        .one())
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aCommitThatLosesItsConnectionIsAnOutage() {
        assertThatThrownBy(() -> sql.useTransaction(() -> {
                    int own = sql.query("select pg_backend_pid()")
                            .mapTo(Integer.class)
                            .one();
                    QuarkusTransaction.suspendingExisting()
                            .run(() -> sql.query("select pg_terminate_backend(:own, 5000)")
                                    .bind("own", own)
                                    .mapTo(Boolean.class)
                                    .one());
                }))
                .hasMessageContaining("Could not commit")
                .matches(DatabaseFault::isOutage);
    }

    @Test
    void statementsShareTheTransactionAroundThem() {
        Supplier<Long> transaction =
                () -> sql.query("select txid_current()").mapTo(Long.class).one();
        assertThat(sql.<List<Long>>inTransaction(() -> List.of(transaction.get(), transaction.get())).stream()
                        .distinct())
                .hasSize(1);
        assertThat(transaction.get()).isNotEqualTo(transaction.get());
    }
}
