package onbai.catalog;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A course's row: which of its revisions is on the site. */
@Entity
@Table(name = "course")
public class CourseEntry extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public String slug = "";

    public @Nullable Long revisionId;

    public boolean withdrawn;

    public @Nullable String seedDigest;
}
