package onbai.operating.privacy;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.platform.database.Sql;

/**
 * Finds what the database holds about a person, so that a new table needs no change here. A row is theirs if deleting
 * their account would delete it. A row that would only forget them records something between them and someone else.
 */
final class PersonalTables {
    /** Secrets, links that still work, and the seeds from which a question's key is drawn. */
    private static final Pattern SECRET = Pattern.compile(".*_hash|.*_code|seed");

    /** A class list or a gradebook that an instructor has uploaded is about their students. */
    private static final Set<String> OTHERS =
            Set.of("roster_upload.content", "roster_upload.code", "lms_file.content", "lms_file.choices");

    /** Rows that would tell whether an answer was right before its student may know. */
    private static final Map<String, String> WITHHELD_ROWS = Map.of(
            "judgement",
            "(account_id, item_id, number) = (own.account_id, own.item_id, own.answer_number)",
            "run",
            "(account_id, item_id, number) = (own.account_id, own.item_id, own.answer_number)",
            "written_mark",
            "(account_id, item_id, number) = (own.account_id, own.item_id, own.answer_number)",
            "item_state",
            "(account_id, item_id) = (own.account_id, own.item_id)");

    /** Ids say nothing outside the site, so each comes with its name. */
    private static final Map<String, String> NAMES = Map.of(
            "course_id", "(select slug from course where id = own.course_id) as course",
            "lesson_id", "(select slug from lesson where id = own.lesson_id) as lesson",
            "item_id", "(select public_id from item where id = own.item_id) as item");

    private record Key(String table, String columns, String parent, String parentColumns, boolean cascades) {}

    private record Column(String table, String name, String type) {}

    private final List<Key> keys;
    private final List<Column> columns;
    private final long account;

    PersonalTables(Sql sql, long account) {
        this.account = account;
        keys = sql.query("""
                select conrelid::regclass::text as "table", confrelid::regclass::text as parent, confdeltype = 'c' as cascades,
                       (select string_agg(quote_ident(attname), ', ' order by array_position(conkey, attnum))
                        from pg_attribute where attrelid = conrelid and attnum = any (conkey)) as columns,
                       (select string_agg(quote_ident(attname), ', ' order by array_position(confkey, attnum))
                        from pg_attribute where attrelid = confrelid and attnum = any (confkey)) as parent_columns
                from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace""").mapTo(Key.class).list();
        columns = sql.query("""
                select attrelid::regclass::text as "table", quote_ident(attname) as name, atttypid::regtype::text as type
                from pg_attribute join pg_class on pg_class.oid = attrelid
                where relnamespace = current_schema()::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
                order by attnum""").mapTo(Column.class).list();
    }

    /** A query for each section of the download, by its name. */
    Map<String, String> queries() {
        Map<String, String> queries = new TreeMap<>();
        columns.stream()
                .map(Column::table)
                .distinct()
                .forEach(table -> ownership(table, Set.of())
                        .ifPresent(
                                own -> queries.put(table, select(table, column -> true, withoutWithheld(table, own)))));
        for (Key key : keys) {
            if (key.parent().equals("account") && !key.cascades()) {
                queries.put(
                        key.table() + "." + key.columns(),
                        select(key.table(), PersonalTables::tellsOnlyWhatAndWhen, key.columns() + " = " + account));
            }
        }
        return queries;
    }

    /** The condition under which a row of the table goes with the account, if any does. */
    private Optional<String> ownership(String table, Set<String> below) {
        if (table.equals("account")) {
            return Optional.of("id = " + account);
        }
        Set<String> path = Sets.union(below, Set.of(table));
        return keys.stream()
                .filter(key -> key.table().equals(table) && key.cascades() && !path.contains(key.parent()))
                .flatMap(key -> ownership(key.parent(), path)
                        .map(own -> "(%s) in (select %s from %s where %s)"
                                .formatted(key.columns(), key.parentColumns(), key.parent(), own))
                        .stream())
                .reduce((one, other) -> one + " or " + other);
    }

    private static String withoutWithheld(String table, String condition) {
        String withheld = WITHHELD_ROWS.get(table);
        String released = table.equals("written_mark") ? " and released_at is not null" : "";
        return withheld == null
                ? condition
                : "(%s) and not exists (select from withheld_answer where %s)%s"
                        .formatted(condition, withheld, released);
    }

    private String select(String table, Predicate<Column> wanted, String condition) {
        String shown = columns.stream()
                .filter(column -> column.table().equals(table) && wanted.test(column) && !isWithheld(column))
                .flatMap(column -> Stream.concat(Stream.ofNullable(NAMES.get(column.name())), Stream.of(column.name())))
                .collect(joining(", "));
        return "select " + shown + " from " + table + " own where " + condition;
    }

    private boolean isWithheld(Column column) {
        if (column.name().equals("seed") && AskedTexts.covers(column.table())) {
            return false; // It takes the seed out again.
        }
        return column.type().equals("bytea")
                || SECRET.matcher(column.name()).matches()
                || OTHERS.contains(column.table() + "." + column.name())
                || keys.stream()
                        .anyMatch(key -> key.parent().equals("account")
                                && key.table().equals(column.table())
                                && key.columns().equals(column.name()));
    }

    private static boolean tellsOnlyWhatAndWhen(Column column) {
        return column.type().startsWith("timestamp")
                || Set.of("action", "course_id").contains(column.name());
    }
}
