package onbai.teaching.premium;

import com.google.common.base.Splitter;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import onbai.catalog.LiveCourse;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** Codes that grant premium access, each to a set number of students. */
@Singleton
public class AccessCodes {
    static final int MAX_USES = 100_000;
    private static final int MAX_CODES = 1_000;

    /** Without the letters and digits that look alike. Twelve of them are 59 bits. */
    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    private static final int LENGTH = 12;
    private static final Limit GUESSES = new Limit("access-code", 10, Duration.ofMinutes(1));

    public record Code(String code, int usesLeft) {
        public String grouped() {
            return String.join("-", Splitter.fixedLength(4).split(code));
        }
    }

    private final SecureRandom random = new SecureRandom();
    private final Database database;
    private final Grants grants;
    private final RateLimiter limiter;
    private final Clock clock;

    AccessCodes(Database database, Grants grants, RateLimiter limiter, Clock clock) {
        this.database = database;
        this.grants = grants;
        this.limiter = limiter;
        this.clock = clock;
    }

    void create(LiveCourse course, int uses) {
        if (uses < 1 || uses > MAX_USES) {
            throw Refusal.invalid("premium.usesRange", MAX_USES);
        } else if (of(course).size() >= MAX_CODES) {
            throw Refusal.invalid("premium.tooManyCodes", MAX_CODES);
        }
        var code = new StringBuilder();
        random.ints(LENGTH, 0, ALPHABET.length()).forEach(index -> code.append(ALPHABET.charAt(index)));
        database.update(
                "insert into access_code (code, course_id, uses_left, created_at) values (?, ?, ?, ?)",
                code.toString(),
                course.id(),
                uses,
                clock.instant());
    }

    List<Code> of(LiveCourse course) {
        return database.list(
                "select code, uses_left from access_code where course_id = ? order by created_at desc",
                row -> new Code(row.text("code"), row.asInt("uses_left")),
                course.id());
    }

    void delete(LiveCourse course, String code) {
        database.update("delete from access_code where course_id = ? and code = ?", course.id(), code);
    }

    /** Someone who has access already uses nothing up. */
    void redeem(Viewer student, LiveCourse course, String typed) {
        limiter.check(GUESSES, Long.toString(student.id())).await().indefinitely();
        String code = typed.replaceAll("[^A-Za-z0-9]", "").toUpperCase(Locale.ROOT);
        database.inTransaction(() -> {
            String spend =
                    "update access_code set uses_left = uses_left - 1 where course_id = ? and code = ? and uses_left > 0";
            if (grants.grant(student.id(), course) && database.update(spend, course.id(), code) == 0) {
                throw Refusal.invalid("premium.badCode");
            }
            return true;
        });
    }
}
