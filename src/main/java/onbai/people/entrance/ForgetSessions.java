package onbai.people.entrance;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import onbai.people.account.Sessions;
import onbai.platform.jobs.RecurringJob;

/** Deletes the expired sessions and links of people who never came back. */
@Singleton
record ForgetSessions(Sessions sessions) implements RecurringJob {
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
        sessions.forgetExpired(today);
        QuarkusTransaction.joiningExisting().run(() -> SignUpLink.delete("expiresAt < :today", Map.of("today", today)));
    }
}
