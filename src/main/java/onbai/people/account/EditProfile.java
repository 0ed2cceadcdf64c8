package onbai.people.account;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import onbai.people.credential.Revocations;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Changes one's name, time zone and language of mail. */
@Singleton
public record EditProfile(RateLimiter limiter, Sql sql, Revocations revocations) {
    /** Each edit makes other accounts' sessions reload too. */
    private static final Limit BY_ACCOUNT = new Limit("edit-profile", 30, Duration.ofMinutes(10));

    public void run(Viewer viewer, @Nullable String typedName, @Nullable String typedZone) {
        String name = Fields.name(typedName);
        String zone = Fields.zone(typedZone).orElseThrow(() -> Refusal.invalid("account.zoneUnknown"));
        limiter.require(BY_ACCOUNT, Long.toString(viewer.id()));
        sql.useTransaction(() -> {
            Account.update(
                    "name = :name, zone = :zone where id = :id", Map.of("name", name, "zone", zone, "id", viewer.id()));
            revocations.raise(viewer.id());
        });
        revocations.waitOutLease();
    }

    /** For the mail that no request gives a language to. Needs a transaction. */
    public void setMailLanguage(Viewer viewer, Language language) {
        Account.update("language = :language where id = :id", Map.of("language", language.tag(), "id", viewer.id()));
    }
}
