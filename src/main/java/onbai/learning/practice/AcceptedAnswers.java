package onbai.learning.practice;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.grading.Accepted;
import onbai.platform.database.Database;
import onbai.platform.database.Row;

/** Reads what instructors have accepted. It is never cached, so it counts on every replica at once. */
@Singleton
public class AcceptedAnswers {
    private final Database database;

    AcceptedAnswers(Database database) {
        this.database = database;
    }

    /** A column for a statement that is made anyway, given an SQL expression for an item version's id. */
    public static String column(String version) {
        return """
                array(select blank || ':' || spelling
                      from item_version keyed join accepted_answer accepted using (item_id, key_digest)
                      where keyed.id = %s and withdrawn_at is null order by accepted.id) as accepted""".formatted(version);
    }

    /** For a row that has the {@link #column}. */
    public static List<Accepted> read(Row row) throws SQLException {
        return row.list("accepted", String[].class).stream()
                .map(entry -> entry.split(":", 2))
                .map(parts -> new Accepted(Integer.parseInt(parts[0]), parts[1]))
                .toList();
    }

    /** Oldest first. */
    public List<Accepted> of(LiveItem item) {
        return database.one("select " + column("?"), AcceptedAnswers::read, item.version());
    }

    public static LiveItem addTo(LiveItem item, List<Accepted> accepted) {
        return new LiveItem(item.lesson(), item.id(), item.version(), Accepted.addTo(item.content(), accepted));
    }
}
