package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Map;
import onbai.people.credential.Passwords;
import onbai.people.credential.Revocations;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What follows when someone shows that an account's address is theirs. */
@Singleton
public record ProveAddress(
        Sql sql, AccountLinks links, Passwords passwords, Sessions sessions, Revocations revocations, SignIn signIn) {
    /** The account whose address the link confirms. */
    public long confirming(String token) {
        return links.open(token, AccountLinks.Purpose.CONFIRM);
    }

    /**
     * Takes the link and the account's own session together. With the link alone, an address's owner could be led to
     * confirm an account whose password a stranger chose.
     */
    public void confirm(String token, Viewer viewer) {
        sql.useTransaction(() -> {
            requireOwn(links.spend(token, AccountLinks.Purpose.CONFIRM), viewer);
            Account.update("confirmed = true where id = :id", Map.of("id", viewer.id()));
        });
    }

    public static void requireOwn(long account, Viewer viewer) {
        if (account != viewer.id()) {
            throw new Refusal(403, "mail.otherAccount").leadingTo("/account", "web.account");
        }
    }

    /** Whose password the link sets. */
    public AccountLinks.Heading resetting(String token) {
        return links.heading(token, AccountLinks.Purpose.RESET);
    }

    /** For a route on the event loop. A faulty password takes no place in the queue. */
    public Uni<SignedIn> setPasswordInTurn(String token, @Nullable String typed, Origin origin) {
        String password = Fields.newPassword(typed);
        return passwords.inTurn(() -> setPassword(token, password, origin));
    }

    SignedIn setPassword(String token, String password, Origin origin) {
        String hash = passwords.hash(password);
        SignedIn session = sql.inTransaction(() -> {
            long id = links.spend(token, AccountLinks.Purpose.RESET);
            handOver(id, hash);
            return signIn.as(id, origin);
        });
        revocations.waitOutLease();
        return session;
    }

    /**
     * Leaves whoever held the account before no way in. Needs a transaction, and is not to be acknowledged before
     * {@link Revocations#waitOutLease}.
     */
    public void handOver(long id, @Nullable String passwordHash) {
        sql.update("update account set confirmed = true, password_hash = :hash where id = :id")
                .bind("hash", passwordHash)
                .bind("id", id)
                .execute();
        sessions.endAccess(id);
    }
}
