package onbai.people.account;

import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import onbai.people.credential.Passwords;
import onbai.people.credential.Revocations;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Gives an account another address. Every link that was made for the old one stops working. */
@Singleton
public record ChangeAddress(
        Sql sql,
        CreateAccount createAccount,
        RateLimiter limiter,
        Passwords passwords,
        AccountLinks links,
        MailLink mailLink,
        Revocations revocations,
        AuditLog audit) {
    private static final Limit BY_ACCOUNT = new Limit("change-address", 10, Duration.ofHours(1));

    /** Only while it is unconfirmed: roles and access are given by a confirmed address, and must not move to any other. */
    public void byOwner(Viewer owner, @Nullable String typedEmail, @Nullable String typedPassword, Language language) {
        String email = Fields.email(typedEmail);
        limiter.require(BY_ACCOUNT, Long.toString(owner.id()));
        String hash = Account.of(owner).passwordHash;
        // An account that an LMS opened has no password to ask for.
        if (hash != null && !passwords.awaitMatch(Fields.password(typedPassword), hash)) {
            throw Refusal.invalid("account.currentWrong");
        }
        change(owner, owner.id(), email, false, language);
    }

    /** A confirmed account stays so, on the admin's word. Callers check who is asking. */
    public void byAdmin(Viewer admin, long id, @Nullable String typedEmail, Language language) {
        change(admin, id, Fields.email(typedEmail), true, language);
    }

    private void change(Viewer actor, long id, String email, boolean vouched, Language language) {
        sql.useTransaction(() -> {
            // The address before the row, as at a first single sign-on.
            Optional<Account> holder = createAccount.lockAddress(email);
            Account account = Account.<Account>findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
                    .orElseThrow(Refusal::notFound);
            if (account.email.equals(email)) {
                return;
            } else if (account.confirmed && !vouched) {
                throw new Refusal(409, "account.addressConfirmed");
            } else if (holder.filter(other -> other.id != id).isPresent()) {
                throw new Refusal(409, "account.emailOfAnother");
            }
            Account.update("email = :email where id = :id", Map.of("email", email, "id", id));
            links.dropAll(id);
            if (!account.confirmed) {
                mailLink.queue(
                        id,
                        account.hasPassword() ? AccountLinks.Purpose.CONFIRM : AccountLinks.Purpose.WELCOME,
                        language);
            }
            audit.onAccount(actor, AuditLog.Action.ADDRESS_CHANGED, id, "");
            revocations.raise(id);
        });
        revocations.waitOutLease();
    }
}
