package onbai.catalog;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** This replica's copy of who writes each course. It decides only where a link is shown, and spares a lesson view the database. */
@Singleton
public class HeldAuthors {
    private record Author(long courseId, long accountId) {}

    private final Sql sql;
    private volatile Set<Author> authors = Set.of();

    HeldAuthors(Sql sql) {
        this.sql = sql;
    }

    /** It does not block. */
    public boolean writes(Viewer viewer, LiveCourse course) {
        return viewer.admin() || authors.contains(new Author(course.id(), viewer.id()));
    }

    void follow(@Observes Catalog.Refreshed event) {
        authors = sql.query("select course_id, account_id from course_staff where role = 'author'")
                .mapTo(Author.class)
                .set();
    }
}
