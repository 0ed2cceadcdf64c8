package onbai.people.account;

import com.google.common.base.CaseFormat;
import io.quarkus.arc.Arc;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.platform.database.Database;
import org.jspecify.annotations.Nullable;

/** Records who changed a role, an account or a course. Call it in the transaction of the change. */
@Singleton
public class AuditLog {

    /** The view {@code audit_log} reads OVERRIDE, ATTEMPT_GRANTED and PUBLISH from their own tables. */
    public enum Action {
        ROLE_GIVEN,
        ROLE_TAKEN,
        CREATED,
        LOCKED,
        UNLOCKED,
        DELETED,
        RESET_LINK,
        SIGN_UP_RULE,
        OVERRIDE,
        ATTEMPT_GRANTED,
        REGRADE,
        PUBLISH,
        ROLLBACK,
        WITHDRAWN,
        BROUGHT_BACK;

        public String messageKey() {
            return "audit." + CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
        }
    }

    private final Database database;
    private final CurrentVertxRequest current;
    private final Caller caller;
    private final Clock clock;

    AuditLog(Database database, CurrentVertxRequest current, Caller caller, Clock clock) {
        this.database = database;
        this.current = current;
        this.caller = caller;
        this.clock = clock;
    }

    public void onAccount(Action action, long account, String detail) {
        add(action, account, null, detail);
    }

    public void inCourse(Action action, long course, String detail) {
        add(action, null, course, detail);
    }

    /** The actor is whoever sent the current request. Outside a request it is a command on the server. */
    public void add(Action action, @Nullable Long account, @Nullable Long course, String detail) {
        boolean inRequest = Arc.requireContainer().requestContext().isActive() && current.getCurrent() != null;
        Long actor = inRequest ? caller.viewer().map(Viewer::id).orElse(null) : null;
        database.update("""
                insert into audit_event (happened_at, action, actor_id, by_command, subject_id, course_id, detail)
                values (?, ?, ?, ?, ?, ?, ?)""", clock.instant(), action.name(), actor, actor == null, account, course, detail);
    }
}
