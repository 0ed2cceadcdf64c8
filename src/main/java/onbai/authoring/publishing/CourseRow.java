package onbai.authoring.publishing;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;

/**
 * A published course as the database has it now, on the site or off it.
 *
 * @param number of its current revision
 * @param digest of that revision
 */
public record CourseRow(long id, String slug, String title, boolean withdrawn, int number, String digest) {
    private static final String ALL = """
            select course.id, slug, title, withdrawn, number, digest
            from course join revision on revision.id = revision_id
            """;

    static Optional<CourseRow> find(String slug, Database database) {
        return database.first(ALL + "where slug = ?", CourseRow::read, slug);
    }

    /** Whoever changes the course or plans a change takes this lock, so they take turns. Students never wait for it. */
    static Optional<CourseRow> lock(String slug, Database database) {
        database.list("select from course where slug = ? for no key update", row -> true, slug);
        return find(slug, database);
    }

    static Refusal missing(String slug) {
        return new Refusal(404, "publishing.noCourse", slug);
    }

    static List<CourseRow> writtenBy(Viewer author, Database database) {
        return database.list(ALL + """
                where ? or exists (select from course_staff
                                   where (account_id, course_id, role) = (?, course.id, 'author'))
                order by slug""", CourseRow::read, author.admin(), author.id());
    }

    public String segment() {
        return LocalPath.segment(slug);
    }

    public String authorUrl() {
        return "/author/" + segment();
    }

    private static CourseRow read(Row row) throws SQLException {
        return new CourseRow(
                row.asLong("id"),
                row.text("slug"),
                row.text("title"),
                row.is("withdrawn"),
                row.asInt("number"),
                row.text("digest"));
    }
}
