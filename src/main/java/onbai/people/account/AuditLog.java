package onbai.people.account;

import com.google.common.base.CaseFormat;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Map;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/**
 * Records who changed a role, an account or a course. Call it in the transaction of the change. A null actor is a
 * command on the server.
 */
@Singleton
public record AuditLog(Sql sql, Clock clock) {

    /** The view {@code audit_log} reads OVERRIDE, ATTEMPT_GRANTED and PUBLISH from their own tables. */
    public enum Action {
        ROLE_GIVEN,
        ROLE_TAKEN,
        STARTING_ALLOWED,
        STARTING_FORBIDDEN,
        CREATED,
        LOCKED,
        UNLOCKED,
        DELETED,
        RESET_LINK,
        ADDRESS_CHANGED,
        SIGN_UP_RULE,
        VIDEO_HOSTS,
        LMS_REGISTERED,
        LMS_REMOVED,
        LMS_KEY_REPLACED,
        LMS_LINKED,
        LMS_UNLINKED,
        OVERRIDE,
        ATTEMPT_GRANTED,
        GRANT_WITHDRAWN,
        DATES_CHANGED,
        REGRADE,
        RUBRIC_CHANGED,
        MARKS_RELEASED,
        WORK_REOPENED,
        COLUMN_CHANGED,
        MUTED,
        UNMUTED,
        DISCUSSION_OFF,
        DISCUSSION_ON,
        COHORTS_ASSIGNED,
        COHORT_ARCHIVED,
        COHORT_REOPENED,
        PUBLISH,
        ROLLBACK,
        WITHDRAWN,
        BROUGHT_BACK;

        public String messageKey() {
            return "audit." + CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
        }
    }

    public void onAccount(@Nullable Viewer actor, Action action, long account, String detail) {
        add(actor, action, account, null, detail);
    }

    public void inCourse(@Nullable Viewer actor, Action action, long course, String detail) {
        add(actor, action, null, course, detail);
    }

    public void add(
            @Nullable Viewer actor, Action action, @Nullable Long account, @Nullable Long course, String detail) {
        sql.update("""
                insert into audit_event (happened_at, action, actor_id, by_command, subject_id, course_id, detail)
                values (:now, :action, :actor, :byCommand, :account, :course, :detail)""")
                .bindMap(Map.of("now", clock.instant(), "action", action, "byCommand", actor == null, "detail", detail))
                .bind("actor", actor == null ? null : actor.id())
                .bind("account", account)
                .bind("course", course)
                .execute();
    }
}
