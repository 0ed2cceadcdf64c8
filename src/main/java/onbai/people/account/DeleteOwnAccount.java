package onbai.people.account;

import jakarta.inject.Singleton;
import java.time.Duration;
import onbai.people.credential.Passwords;
import onbai.platform.mail.Address;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** A person deletes their account, and all that the site holds about them. */
@Singleton
public record DeleteOwnAccount(RateLimiter limiter, Passwords passwords, ManageAccount manage) {
    private static final Limit BY_ACCOUNT = new Limit("delete-account", 10, Duration.ofMinutes(15));

    /** {@code proof} is the password, or for an account without one its address, or else its name. */
    public void run(Viewer viewer, String proof) {
        limiter.require(BY_ACCOUNT, Long.toString(viewer.id()));
        String hash = Account.of(viewer).passwordHash;
        if (hash == null && !viewer.hasAddress()) {
            if (!Fields.name(proof).equalsIgnoreCase(viewer.name())) {
                throw Refusal.invalid("privacy.otherName");
            }
        } else if (hash == null) {
            if (!Address.spellings(Fields.soughtEmail(proof)).contains(viewer.email())) {
                throw Refusal.invalid("privacy.otherAddress");
            }
        } else if (!passwords.awaitMatch(Fields.password(proof), hash)) {
            throw Refusal.invalid("account.currentWrong");
        }
        manage.delete(viewer, viewer.id());
    }
}
