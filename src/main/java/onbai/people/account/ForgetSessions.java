package onbai.people.account;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import onbai.platform.database.Database;
import onbai.platform.jobs.RecurringJob;

/** Deletes the expired sessions and links of people who never came back. */
@Singleton
class ForgetSessions implements RecurringJob {
    private final Database database;

    ForgetSessions(Database database) {
        this.database = database;
    }

    @Override
    public String kind() {
        return "forget-sessions";
    }

    @Override
    public Duration every() {
        return Duration.ofDays(1);
    }

    @Override
    public void run(Instant today) {
        database.update(
                "delete from session where case when script is null then seen_at < ? else created_at < ? end",
                today.minus(Sessions.IDLE_LIFE),
                today.minus(ApiTokens.LIFE));
        database.update("delete from account_link where expires_at < ?", today);
        database.update("delete from sign_up_link where expires_at < ?", today);
    }
}
