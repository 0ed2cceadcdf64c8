package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.people.entrance.ClassLinks;
import onbai.platform.database.Sql;

/** Tells sign-up which links lead into a class. */
@Singleton
record OpenClassLinks(Sql sql, Clock clock) implements ClassLinks {
    private static final String PATH = "/join/";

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
