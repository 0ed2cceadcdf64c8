package onbai.people.entrance;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import onbai.people.account.Sessions;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.RecurringJob;

/** Deletes the expired sessions and links of people who never came back. */
@Singleton
@JobKind("forget-sessions")
record ForgetSessions(Sql sql, Sessions sessions) implements RecurringJob {

    @Override
    public Duration every() {
        return Duration.ofDays(1);
    }

    @Override
    public void run(Instant today) {
        sessions.forgetExpired(today);
        sql.useTransaction(() -> SignUpLink.delete("expiresAt < :today", Map.of("today", today)));
    }
}
