package onbai.teaching.marking;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import onbai.core.written.Rubric;
import onbai.platform.database.Sql;

/** The table {@code rubric_change}. It checks no access. */
@Singleton
record RubricChanges(Sql sql) {
    List<Rubric.Change> of(long item) {
        return sql.query("select * from rubric_change where item_id = :item order by id")
                .bind("item", item)
                .mapTo(Rubric.Change.class)
                .list();
    }

    void save(long item, Rubric.Change change) {
        sql.update("""
                insert into rubric_change (item_id, text, written_points, points) values (:item, :text, :writtenPoints, :points)
                on conflict (item_id, text) do update set (written_points, points) = (excluded.written_points, excluded.points)""").bind("item", item).bindMethods(change).execute();
    }

    void delete(long item, String text) {
        sql.update("delete from rubric_change where (item_id, text) = (:item, :text)")
                .bindMap(Map.of("item", item, "text", text))
                .execute();
    }
}
