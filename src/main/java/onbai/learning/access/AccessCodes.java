package onbai.learning.access;

import static java.util.stream.Collectors.joining;

import io.quarkus.panache.common.Sort;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** Making access codes, and spending them. */
@Singleton
public record AccessCodes(Sql sql, Grants grants, RateLimiter limiter, Clock clock) {
    static final int MAX_USES = 100_000;
    private static final int MAX_CODES = 1_000;

    /** Without the letters and digits that look alike. Twelve of them are 59 bits. */
    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    private static final int LENGTH = 12;
    private static final Limit GUESSES = new Limit("access-code", 10, Duration.ofMinutes(1));

    private static final SecureRandom RANDOM = new SecureRandom();

    public void create(LiveCourse course, int uses) {
        if (uses < 1 || uses > MAX_USES) {
            throw Refusal.invalid("premium.usesRange", MAX_USES);
        } else if (sql.inTransaction(() -> AccessCode.count("courseId", course.id())) >= MAX_CODES) {
            throw Refusal.invalid("premium.tooManyCodes", MAX_CODES);
        }
        var made = new AccessCode();
        made.code = RANDOM.ints(LENGTH, 0, ALPHABET.length())
                .mapToObj(index -> ALPHABET.substring(index, index + 1))
                .collect(joining());
        made.courseId = course.id();
        made.usesLeft = uses;
        made.createdAt = clock.instant();
        sql.useTransaction(made::persist);
    }

    public List<AccessCode> of(LiveCourse course) {
        return sql.inTransaction(() -> AccessCode.list("courseId", Sort.descending("createdAt"), course.id()));
    }

    public void delete(LiveCourse course, String code) {
        sql.useTransaction(() ->
                AccessCode.delete("courseId = :course and code = :code", Map.of("course", course.id(), "code", code)));
    }

    /** Someone who has access already uses nothing up. */
    void redeem(Viewer student, LiveCourse course, String typed) {
        limiter.require(GUESSES, Long.toString(student.id()));
        String code = typed.replaceAll("[^A-Za-z0-9]", "").toUpperCase(Locale.ROOT);
        sql.useTransaction(() -> {
            String spend = "usesLeft = usesLeft - 1 where courseId = :course and code = :code and usesLeft > 0";
            if (grants.grant(student.id(), course)
                    && AccessCode.update(spend, Map.of("course", course.id(), "code", code)) == 0) {
                throw Refusal.invalid("premium.badCode");
            }
        });
    }
}
