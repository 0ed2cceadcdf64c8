package onbai.authoring.publishing;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.store.CourseRow;
import onbai.people.account.AccessEnded;
import onbai.people.account.Viewer;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Secrets that let an author's machine or CI publish and pull one course, and do nothing else. Only their hashes are kept. */
@Singleton
public record PublishTokens(Sql sql, Clock clock) {
    /** Lets a scanner for leaked secrets know one. */
    private static final String PREFIX = "onbai_publish_";

    private static final int LONGEST_NAME = 60;
    private static final int MOST_PER_COURSE = 50;

    /** {@code maker} is a person's name, or empty for a command on the server. */
    public record Listed(
            String name,
            String maker,
            Instant createdAt,
            @Nullable Instant usedAt) {}

    /** Returns the secret, which cannot be had again. */
    public String create(CourseRow course, String typedName, @Nullable Viewer maker) {
        String name = OneLine.composed(typedName);
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw Refusal.invalid("publishing.tokenNameLength", LONGEST_NAME);
        } else if (list(course).size() >= MOST_PER_COURSE) {
            throw new Refusal(409, "publishing.tooManyTokens", MOST_PER_COURSE);
        }
        String token = PREFIX + LinkCode.create();
        int added = sql.update("""
                insert into publish_token (course_id, account_id, name, token_hash, created_at)
                values (:course, :maker, :name, :hash, :now) on conflict do nothing""")
                .bindMap(Map.of("course", course.id(), "name", name, "now", clock.instant()))
                .bind("hash", Tokens.hash(token).asBytes())
                .bind("maker", maker == null ? null : Long.valueOf(maker.id()))
                .execute();
        if (added == 0) {
            throw new Refusal(409, "publishing.tokenNameTaken", name);
        }
        return token;
    }

    public List<Listed> list(CourseRow course) {
        return sql.query("""
                select token.name, coalesce(account.name, '') as maker, token.created_at, used_at
                from publish_token token left join account on account.id = account_id
                where course_id = :course order by token.id""").bind("course", course.id()).mapTo(Listed.class).list();
    }

    public void revoke(CourseRow course, String name) {
        int deleted = sql.update("delete from publish_token where course_id = :course and name = :name")
                .bindMap(Map.of("course", course.id(), "name", OneLine.composed(name)))
                .execute();
        if (deleted == 0) {
            throw new Refusal(404, "publishing.noToken", name);
        }
    }

    /** Returns the token's name. One refusal covers every cause, so it tells a stranger nothing about the course. */
    String admit(String course, @Nullable String token) {
        return sql.query("""
                        update publish_token token set used_at = :now from course
                        where token_hash = :hash and course.id = course_id and slug = :course and (
                          account_id is null
                          or exists (select from account where account.id = token.account_id and admin)
                          or exists (select from course_staff staff
                                     where (staff.account_id, staff.course_id, role) = (token.account_id, course.id, 'author')))
                        returning name""")
                .bindMap(Map.of("now", clock.instant(), "course", course))
                .bind("hash", Tokens.hash(token == null ? "" : token).asBytes())
                .mapTo(String.class)
                .findOne()
                .orElseThrow(() -> new Refusal(401, "publishing.badToken", course));
    }

    /** A token does not outlive its maker's access to their account. */
    void drop(@Observes AccessEnded ended) {
        sql.update("delete from publish_token where account_id = :account")
                .bind("account", ended.account())
                .execute();
    }
}
