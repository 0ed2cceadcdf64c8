package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import onbai.platform.database.Database;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Changes one's name and time zone. */
@Singleton
class EditProfile {
    /** Each edit makes other accounts' sessions reload too. */
    private static final Limit BY_ACCOUNT = new Limit("edit-profile", 30, Duration.ofMinutes(10));

    private final RateLimiter limiter;
    private final Database database;
    private final Revocations revocations;

    EditProfile(RateLimiter limiter, Database database, Revocations revocations) {
        this.limiter = limiter;
        this.database = database;
        this.revocations = revocations;
    }

    /** Blocks for the write, and completes once every replica shows it. */
    Uni<Void> run(Viewer viewer, @Nullable String typedName, @Nullable String typedZone) {
        String name = Fields.name(typedName);
        String zone = Fields.zone(typedZone).orElseThrow(() -> Refusal.invalid("account.zoneUnknown"));
        limiter.require(BY_ACCOUNT, Long.toString(viewer.id()));
        database.inTransaction(() -> {
            int changed = Account.update("name = ?1, zone = ?2 where id = ?3", name, zone, viewer.id());
            revocations.raise(viewer.id());
            return changed;
        });
        return revocations.inForce();
    }
}
