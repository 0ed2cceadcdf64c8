package onbai.people.account;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What follows when someone shows that an account's address is theirs. */
@Singleton
class ProveAddress {
    private final Database database;
    private final Links links;
    private final Passwords passwords;
    private final Sessions sessions;
    private final Revocations revocations;
    private final SignIn signIn;
    private final Event<AccessEnded> accessEnded;

    ProveAddress(
            Database database,
            Links links,
            Passwords passwords,
            Sessions sessions,
            Revocations revocations,
            SignIn signIn,
            Event<AccessEnded> accessEnded) {
        this.database = database;
        this.links = links;
        this.passwords = passwords;
        this.sessions = sessions;
        this.revocations = revocations;
        this.signIn = signIn;
        this.accessEnded = accessEnded;
    }

    /**
     * Takes the link and the account's own session together. With the link alone, an address's owner could be led to
     * confirm an account whose password a stranger chose. Blocks.
     */
    void confirm(String token, Viewer viewer) {
        database.inTransaction(() -> {
            requireOwn(links.spend(token, Links.Purpose.CONFIRM), viewer);
            return Account.update("confirmed = true where id = ?1", viewer.id());
        });
    }

    static void requireOwn(long account, Viewer viewer) {
        if (account != viewer.id()) {
            throw new Refusal(403, "mail.otherAccount").leadingTo("/account", "web.account");
        }
    }

    Uni<SignedIn> setPassword(String token, @Nullable String typed, Origin origin) {
        String password = Fields.newPassword(typed);
        return passwords
                .inTurn(() -> {
                    String hash = Passwords.hash(password);
                    return database.inTransaction(() -> {
                        long id = links.spend(token, Links.Purpose.RESET);
                        handOver(id, hash);
                        return signIn.as(requireNonNull(Account.<Account>findById(id)), origin);
                    });
                })
                .call(revocations::inForce);
    }

    /**
     * Leaves whoever held the account before no way in. Needs a transaction, and is not to be acknowledged before
     * {@link Revocations#inForce}.
     */
    void handOver(long id, @Nullable String passwordHash) {
        database.update("update account set confirmed = true, password_hash = ? where id = ?", passwordHash, id);
        sessions.endAll(id);
        accessEnded.fire(new AccessEnded(id));
    }
}
