package onbai.people.account;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import onbai.people.credential.Passwords;
import onbai.platform.database.Sql;
import onbai.platform.mail.Address;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Makes an account. It throws a {@link Refusal}: 400 for a bad field, 409 for an email that is taken. */
@Singleton
public record CreateAccount(Sql sql, Clock clock, Passwords passwords, AuditLog audit, MailLink mailLink) {
    /** For operators: it hashes on the calling thread, under no rate limit, and joins the caller's transaction. */
    public Viewer run(String email, String name, String password, boolean admin) {
        return vouched(null, NewAccount.of(email, name, password), admin, null, Language.EN)
                .viewer();
    }

    public Optional<Viewer> existing(String email) {
        return Account.withEmail(Fields.soughtEmail(email)).map(Account::viewer);
    }

    /** For operators: anyone may sign up with any email, so an existing account is not yet proof of who holds it. */
    public boolean hasPassword(Viewer viewer, String password) {
        return Passwords.matches(Fields.password(password), Account.of(viewer).passwordHash);
    }

    /** For the operator and the first admin, whose word confirms the address. */
    public Account vouched(
            @Nullable Viewer actor, NewAccount fields, boolean admin, @Nullable String zone, Language language) {
        Account account = draft(fields, zone, language);
        account.confirmed = true;
        account.admin = admin;
        return sql.inTransaction(() -> {
            store(account);
            audit.onAccount(actor, AuditLog.Action.CREATED, account.id, "");
            if (admin) {
                audit.onAccount(actor, AuditLog.Action.ROLE_GIVEN, account.id, "admin");
            }
            return account;
        });
    }

    /** For a visitor, who is mailed a link that confirms the address. */
    public Account unconfirmed(NewAccount fields, Origin origin) {
        Account account = draft(fields, origin.zone(), origin.language());
        return sql.inTransaction(() -> {
            store(account);
            mailLink.queue(account.id, AccountLinks.Purpose.CONFIRM, origin.language());
            return account;
        });
    }

    /** For a visitor who has come by a link that was mailed to the address. */
    public Account confirmed(NewAccount fields, Origin origin) {
        Account account = draft(fields, origin.zone(), origin.language());
        account.confirmed = true;
        return sql.inTransaction(() -> store(account));
    }

    /** Needs a transaction. */
    Account withoutPassword(String email, String name, @Nullable String zone, Language language) {
        return store(draft(email, name, zone, language));
    }

    /** The address's account, or else a new one without a password. Needs a transaction. */
    public Account findOrOpen(String email, String name, Origin origin) {
        return lockAddress(email).orElseGet(() -> withoutPassword(email, name, origin.zone(), origin.language()));
    }

    /** A new account without a password, which has no address if that is empty or another's. Needs a transaction. */
    public Account opened(String email, String name, Origin origin) {
        boolean free = !email.isEmpty() && lockAddress(email).isEmpty();
        return withoutPassword(free ? email : Address.standIn(), name, origin.zone(), origin.language());
    }

    private Account draft(NewAccount fields, @Nullable String zone, Language language) {
        Account account = draft(fields.email(), fields.name(), zone, language);
        account.passwordHash = passwords.hash(fields.password());
        return account;
    }

    private Account draft(String email, String name, @Nullable String zone, Language language) {
        var account = new Account();
        account.email = email;
        account.name = name;
        account.zone = Fields.zone(zone).orElse(null);
        account.language = language.tag();
        account.createdAt = clock.instant();
        return account;
    }

    private Account store(Account account) {
        if (lockAddress(account.email).isPresent()) {
            throw new Refusal(409, "account.emailTaken");
        }
        account.persistAndFlush();
        return account;
    }

    /** Panache would log a clash on the index as an error, with the email in it. */
    Optional<Account> lockAddress(String email) {
        sql.lock(email);
        return Account.withEmail(email);
    }
}
