package onbai.catalog;

import jakarta.inject.Singleton;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Who may start a course in the browser: the admins, and those whom one allows. */
@Singleton
public record Starters(Sql sql, AuditLog audit) {
    public boolean mayStart(Viewer viewer) {
        return viewer.admin() || isAllowed(viewer.id());
    }

    public void require(Viewer viewer) {
        if (!mayStart(viewer)) {
            throw new Refusal(403, "editor.mayNotStart");
        }
    }

    public boolean isAllowed(long account) {
        return sql.query("select exists (select from course_starter where account_id = :account)")
                .bind("account", account)
                .mapTo(Boolean.class)
                .one();
    }

    public void setAllowed(@Nullable Viewer admin, long account, boolean allowed) {
        sql.useTransaction(() -> {
            int changed = sql.update(
                            allowed
                                    ? "insert into course_starter (account_id) values (:account) on conflict do nothing"
                                    : "delete from course_starter where account_id = :account")
                    .bind("account", account)
                    .execute();
            if (changed > 0) {
                audit.onAccount(
                        admin,
                        allowed ? AuditLog.Action.STARTING_ALLOWED : AuditLog.Action.STARTING_FORBIDDEN,
                        account,
                        "");
            }
        });
    }
}
