package onbai.account;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import onbai.platform.database.Database;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Makes an account. It throws a {@link Refusal}: 400 for a bad field, 409 for an email that is taken. */
@Singleton
public class CreateAccount {
    private final Database database;
    private final Clock clock;

    CreateAccount(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** For operators: it hashes on the calling thread, under no rate limit, and joins the caller's transaction. */
    public Viewer run(String email, String name, String password, boolean admin) {
        return run(NewAccount.of(email, name, password), admin, null, Language.EN)
                .viewer();
    }

    /** Blocks. */
    public Optional<Viewer> existing(String email) {
        return database.inTransaction(
                () -> Account.withEmail(Fields.email(email)).map(Account::viewer));
    }

    /** For operators: anyone may sign up with any email, so an existing account is not yet proof of who holds it. */
    public boolean hasPassword(Viewer viewer, String password) {
        return Passwords.matches(
                Fields.password(password), database.inTransaction(() -> Account.of(viewer)).passwordHash);
    }

    Account run(NewAccount fields, boolean admin, @Nullable String zone, Language language) {
        var account = new Account();
        account.email = fields.email();
        account.name = fields.name();
        account.admin = admin;
        account.zone = Fields.zone(zone).orElse(null);
        account.language = language.tag();
        account.passwordHash = Passwords.hash(fields.password());
        account.createdAt = clock.instant();
        return database.inTransaction(() -> {
            // Panache would log the clash on the index as an error, with the email in it.
            database.list("select pg_advisory_xact_lock(hashtextextended(?, 0))", row -> true, account.email);
            if (Account.withEmail(account.email).isPresent()) {
                throw new Refusal(409, "account.emailTaken");
            }
            account.persistAndFlush();
            return account;
        });
    }
}
