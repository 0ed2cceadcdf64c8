package onbai.operating.admin;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;

/** Accounts as an admin looks them up. Every method blocks. */
@Singleton
class Directory {
    private static final int PAGE_SIZE = 50;
    private static final int MOST_WORDS = 10;

    /** Each word is part of the address or of the name, which is folded as the column {@code folded_name} is. */
    private static final String MATCHING = """
            from account where (folded_name || ' ' || email) like all (array(
                select '%' || regexp_replace(normalize(translate(word, 'đ', 'd'), nfd), '[\\u0300-\\u036f]', '', 'g') || '%'
                from unnest(?::text[]) word))
            and (not ? or admin or id in (select account_id from course_staff)) or email = ?
            """;

    public record Person(long id, String name, String email, boolean admin, boolean confirmed, boolean locked) {}

    public record Found(String search, boolean staffOnly, Paging paging, List<Person> people) {
        public String url() {
            return "/admin/accounts?q=" + LocalPath.parameter(search) + "&staff=" + staffOnly;
        }
    }

    public record Post(long course, String slug, String role) {
        public String messageKey() {
            return "admin." + role;
        }
    }

    private final Database database;

    Directory(Database database) {
        this.database = database;
    }

    Found find(String search, boolean staffOnly, int page) {
        String typed = search.strip().toLowerCase(Locale.ROOT);
        String[] words = Splitter.on(CharMatcher.whitespace())
                .splitToStream(Ascii.truncate(typed, 254, ""))
                .limit(MOST_WORDS)
                .map(word -> word.replaceAll("[%_\\\\]", "\\\\$0"))
                .toArray(String[]::new);
        int total = database.one("select count(*) " + MATCHING, row -> row.asInt("count"), words, staffOnly, typed);
        var paging = new Paging(page, PAGE_SIZE, total);
        return new Found(
                search,
                staffOnly,
                paging,
                database.list(
                        "select * " + MATCHING + "order by folded_name, id offset ? limit ?",
                        Directory::person,
                        words,
                        staffOnly,
                        typed,
                        paging.offset(),
                        paging.size()));
    }

    Person person(long id) {
        return database.first("select * from account where id = ?", Directory::person, id)
                .orElseThrow(Refusal::notFound);
    }

    List<Post> posts(long id) {
        return database.list(
                "select id, slug, role from course_staff join course on id = course_id where account_id = ? order by slug, role",
                row -> new Post(row.asLong("id"), row.text("slug"), row.text("role")),
                id);
    }

    private static Person person(Row row) throws SQLException {
        return new Person(
                row.asLong("id"),
                row.text("name"),
                row.text("email"),
                row.is("admin"),
                row.is("confirmed"),
                row.is("locked"));
    }
}
