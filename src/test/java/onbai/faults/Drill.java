package onbai.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import onbai.platform.embedded.Login;

/** Keeps a class at work through a fault, and judges what it met. */
record Drill(Deployment site, Classroom classroom, Login database, List<String> table) {
    static final String TABLE_HEAD = """
            | Fault | Requests | Failed | Slowest | Slowest sign-in or sign-out | Answers saved |
            | --- | --: | --: | --: | --: | --: |""";

    /** Less than the faults last, so no request may wait one out; and far more than a busy machine adds. */
    private static final long LONGEST_MILLIS = 3_500;

    interface Fault {
        void happen() throws Exception;
    }

    enum Promise {
        /** Requests may fail with 502 or 503, or break off. */
        NOTHING_LOST,
        /** Also, none fails or is slow. */
        NOBODY_FAILS,
        /** Also, students see their last answer at once. */
        NOBODY_NOTICES
    }

    void warmUp() {
        try (classroom) {
            classroom.begin();
            classroom.carryOn(300);
        }
    }

    void run(String name, Promise promise, Fault fault) throws Exception {
        Tally tally = meet(fault);
        table.add(row(name, tally));
        assertNothingLost(tally);
        assertThat(tally.failures)
                .as("failed requests")
                .allMatch(failure -> promise == Promise.NOTHING_LOST && failure.matches("(?s)(0|502|503) .*"));

        assertThat(delays(promise, tally)).isEmpty();
    }

    /** Returns when every replica uses Redis again. */
    void awaitRecovery() {
        Commands.until("recovery", () -> site.replicas().stream().allMatch(classroom::isServedFromRedis));
    }

    private Tally meet(Fault fault) throws Exception {
        try (classroom) {
            Tally tally = classroom.begin();
            classroom.carryOn(Classroom.STUDENTS);
            fault.happen();
            awaitRecovery();
            classroom.carryOn(3 * Classroom.STUDENTS);
            return tally;
        }
    }

    private void assertNothingLost(Tally tally) throws SQLException {
        Map<String, Long> stored = storedAnswers().stream().collect(groupingBy(Function.identity(), counting()));
        assertThat(tally.acknowledged.stream().filter(text -> !stored.containsKey(text)))
                .as("acknowledged answers lost")
                .isEmpty();
        assertThat(stored.keySet().stream().filter(text -> stored.get(text) > 1))
                .as("answers doubled")
                .isEmpty();
        assertThat(tally.signedOut).as("students signed out").hasValue(0);
        assertThat(tally.revokedAccepted).as("revoked sessions accepted").hasValue(0);
        assertThat(tally.revokedRefused).as("revoked sessions refused").hasPositiveValue();
    }

    private static List<String> delays(Promise promise, Tally tally) {
        List<String> delays = new ArrayList<>();
        if (promise != Promise.NOTHING_LOST && tally.slowestMillis.get() > LONGEST_MILLIS) {
            delays.add("a request took " + tally.slowestMillis + " ms");
        }
        if (promise != Promise.NOTHING_LOST && tally.slowestSignInOrOutMillis.get() > LONGEST_MILLIS) {
            delays.add("a sign-in or sign-out took " + tally.slowestSignInOrOutMillis + " ms");
        }
        if (promise == Promise.NOBODY_NOTICES && tally.staleViews.get() > 0) {
            delays.add(tally.staleViews + " views lacked the student's last answer");
        }
        return delays;
    }

    private List<String> storedAnswers() throws SQLException {
        List<String> answers = new ArrayList<>();
        try (var connection = DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
                var rows = connection.createStatement().executeQuery("select parts[1] from answer")) {
            while (rows.next()) {
                answers.add(rows.getString(1));
            }
        }
        return answers;
    }

    private static String row(String name, Tally tally) {
        return String.format(
                Locale.ROOT,
                "| %s | %,d | %,d | %.2f s | %.2f s | %,d |",
                name,
                tally.requests.get(),
                tally.failures.size(),
                tally.slowestMillis.get() / 1e3,
                tally.slowestSignInOrOutMillis.get() / 1e3,
                tally.acknowledged.size());
    }
}
