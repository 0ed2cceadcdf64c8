package onbai.learning.access;

import com.google.common.base.Splitter;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** A code that grants premium access to a set number of students. */
@Entity
@SuppressWarnings("NullAway.Init")
public class AccessCode extends PanacheEntityBase {

    @Id
    public String code;

    public int usesLeft;
    long courseId;
    Instant createdAt;

    public String grouped() {
        return String.join("-", Splitter.fixedLength(4).split(code));
    }
}
