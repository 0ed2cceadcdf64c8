package onbai.people.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.Optional;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Change it by update statements: saving a whole loaded row could bring back an old password. */
@Entity
@SuppressWarnings("NullAway.Init")
public class Account extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String email;
    String name;
    boolean admin;
    boolean confirmed;
    boolean locked;

    @Nullable
    String zone;

    String language;

    @Nullable
    String passwordHash;

    Instant createdAt;

    static Optional<Account> withEmail(String email) {
        return find("email", email).firstResultOptional();
    }

    static Account of(Viewer viewer) {
        return Account.<Account>findByIdOptional(viewer.id()).orElseThrow(Refusal::signInFirst);
    }

    public boolean isConfirmed() {
        return confirmed;
    }

    public boolean hasPassword() {
        return passwordHash != null;
    }

    public Viewer viewer() {
        return Viewer.of(id, email, name, admin, zone);
    }
}
