package onbai.people.entrance;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An address that has asked to sign up by mail, and the page that its owner was heading for. */
@Entity
@SuppressWarnings("NullAway.Init")
class SignUpLink extends PanacheEntityBase {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String email;
    String next;

    /** Null until the mail leaves. */
    byte @Nullable [] tokenHash;

    Instant expiresAt;
}
