package onbai.operating.admin;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.platform.mail.Address;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;

/** Accounts as an admin looks them up. Every method blocks. */
@Singleton
record Directory(Sql sql) {
    private static final int PAGE_SIZE = 50;
    private static final int MOST_WORDS = 10;

    /** Each word is part of the address or of the name, which is folded as the column {@code folded_name} is. */
    private static final String MATCHING = """
            from account where (folded_name || ' ' || email) like all (array(
                select '%' || regexp_replace(normalize(translate(word, 'đ', 'd'), nfd), '[\\u0300-\\u036f]', '', 'g') || '%'
                from unnest(:words::text[]) word))
            and (not :staffOnly or admin or id in (select account_id from course_staff)) or email = :typed
            """;

    public record Person(long id, String name, String email, boolean admin, boolean confirmed, boolean locked) {
        public boolean hasAddress() {
            return !Address.shown(email).isEmpty();
        }
    }

    public record Found(String search, boolean staffOnly, Paging paging, List<Person> people) {
        public String url() {
            return "/admin/accounts?q=" + LocalPath.parameter(search) + "&staff=" + staffOnly;
        }
    }

    public record CourseRole(long course, String slug, String role) {
        public String messageKey() {
            return "admin." + role;
        }
    }

    Found find(String search, boolean staffOnly, int page) {
        String typed = search.strip().toLowerCase(Locale.ROOT);
        String[] words = Splitter.on(CharMatcher.whitespace())
                .splitToStream(Ascii.truncate(typed, 254, ""))
                .limit(MOST_WORDS)
                .map(word -> word.replaceAll("[%_\\\\]", "\\\\$0"))
                .toArray(String[]::new);
        Map<String, Object> wanted = Map.of("words", words, "staffOnly", staffOnly, "typed", typed);
        int total = sql.query("select count(*) " + MATCHING)
                .bindMap(wanted)
                .mapTo(Integer.class)
                .one();
        var paging = new Paging(page, PAGE_SIZE, total);
        List<Person> people = sql.query("select * " + MATCHING + "order by folded_name, id offset :offset limit :size")
                .bindMap(wanted)
                .bindMethods(paging)
                .mapTo(Person.class)
                .list();
        return new Found(search, staffOnly, paging, people);
    }

    Person person(long id) {
        return sql.query("select * from account where id = :id")
                .bind("id", id)
                .mapTo(Person.class)
                .findOne()
                .orElseThrow(Refusal::notFound);
    }

    List<CourseRole> roles(long id) {
        return sql.query("""
                select id as course, slug, role from course_staff join course on id = course_id
                where account_id = :id order by slug, role""").bind("id", id).mapTo(CourseRole.class).list();
    }
}
