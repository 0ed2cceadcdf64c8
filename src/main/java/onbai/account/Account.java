package onbai.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.Optional;
import onbai.platform.web.Refusal;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** Updates write only the changed columns, so that a new name cannot bring back an old password. */
@Entity
@DynamicUpdate
@SuppressWarnings("NullAway.Init")
class Account extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String email;
    String name;
    boolean admin;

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

    Viewer viewer() {
        return Viewer.of(id, email, name, admin, zone);
    }
}
