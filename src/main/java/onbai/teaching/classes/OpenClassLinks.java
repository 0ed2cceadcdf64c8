package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.people.entrance.ClassLinks;
import onbai.platform.database.Sql;

/** Tells sign-up which links lead into a class. */
@Singleton
class OpenClassLinks implements ClassLinks {
    private static final String PATH = "/join/";

    private final Sql sql;
    private final Clock clock;

    OpenClassLinks(Sql sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    @Override
    public boolean isOpen(String path) {
        return path.startsWith(PATH)
                && sql.query("select exists (select from class_link where code = :code and expires_at > :now)")
                        .bind("code", path.substring(PATH.length()))
                        .bind("now", clock.instant())
                        .mapTo(Boolean.class)
                        .one();
    }
}
