package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.platform.database.Database;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What admins do to accounts. Callers check who is asking. Each method blocks for its write, and what it returns
 * completes once every replica honours the change.
 */
@Singleton
public class ManageAccount {
    private final Database database;
    private final CreateAccount createAccount;
    private final Sessions sessions;
    private final Revocations revocations;
    private final Links links;
    private final MailLink mailLink;
    private final AuditLog audit;
    private final Event<AccessEnded> accessEnded;

    ManageAccount(
            Database database,
            CreateAccount createAccount,
            Sessions sessions,
            Revocations revocations,
            Links links,
            MailLink mailLink,
            AuditLog audit,
            Event<AccessEnded> accessEnded) {
        this.database = database;
        this.createAccount = createAccount;
        this.sessions = sessions;
        this.revocations = revocations;
        this.links = links;
        this.mailLink = mailLink;
        this.audit = audit;
        this.accessEnded = accessEnded;
    }

    /** Makes an account without a password, and mails it a link to choose one if the site sends mail. */
    public long invite(Viewer actor, @Nullable String email, @Nullable String name, Language language) {
        return database.inTransaction(() -> {
            long id = createAccount.withoutPassword(Fields.email(email), Fields.name(name), null, language).id;
            audit.onAccount(actor, AuditLog.Action.CREATED, id, "");
            mailLink.queue(id, Links.Purpose.WELCOME, language);
            return id;
        });
    }

    /** A path that sets the password. Its use confirms the address, so the admin vouches for whoever gets it. */
    public String resetLink(Viewer actor, long id) {
        return database.inTransaction(() -> {
            if (find(id).locked) {
                throw new Refusal(409, "admin.unlockFirst");
            }
            audit.onAccount(actor, AuditLog.Action.RESET_LINK, id, "");
            return links.issue(id, Links.Purpose.WELCOME);
        });
    }

    public Uni<Void> setLocked(Viewer actor, long id, boolean locked) {
        return change(id, locked, () -> {
            if (database.update("update account set locked = ? where id = ? and locked <> ?", locked, id, locked)
                    == 1) {
                audit.onAccount(actor, locked ? AuditLog.Action.LOCKED : AuditLog.Action.UNLOCKED, id, "");
            }
            if (locked) {
                sessions.endAll(id);
                accessEnded.fire(new AccessEnded(id));
            }
        });
    }

    public Uni<Void> setAdmin(Viewer actor, long id, boolean admin) {
        return change(id, !admin, () -> {
            if (admin) {
                requireConfirmed(id);
            }
            if (database.update("update account set admin = ? where id = ? and admin <> ?", admin, id, admin) == 1) {
                audit.onAccount(actor, admin ? AuditLog.Action.ROLE_GIVEN : AuditLog.Action.ROLE_TAKEN, id, "admin");
            }
        });
    }

    /** The foreign keys take every row about the person along, and take their name off what they did to others. */
    public Uni<Void> delete(Viewer actor, long id) {
        return change(id, true, () -> {
            audit.onAccount(actor, AuditLog.Action.DELETED, id, "#" + id);
            database.update("delete from account where id = ?", id);
        });
    }

    /** Anyone can sign up with any address, so a role that is given by address waits until it is confirmed. */
    public void requireConfirmed(long id) {
        Account account = database.inTransaction(() -> find(id));
        if (!account.confirmed) {
            throw new Refusal(409, "admin.confirmFirst", account.email);
        }
    }

    private Uni<Void> change(long id, boolean endsAdmin, Runnable write) {
        database.inTransaction(() -> {
            // Two admins who remove each other at once take turns here, and the second is refused.
            List<Long> admins = database.list(
                    "select id from account where admin and not locked order by id for no key update",
                    row -> row.asLong("id"));
            if (endsAdmin && admins.equals(List.of(id))) {
                throw new Refusal(409, "admin.lastAdmin");
            }
            find(id);
            write.run();
            revocations.raise(id);
            return id;
        });
        return revocations.inForce();
    }

    private static Account find(long id) {
        return Account.<Account>findByIdOptional(id).orElseThrow(Refusal::notFound);
    }
}
