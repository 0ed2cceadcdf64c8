package onbai.people.account;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A signed-in person. */
public record Viewer(long id, String email, String name, boolean admin, ZoneId zone) {

    static Viewer of(long id, String email, String name, boolean admin, @Nullable String zone) {
        return new Viewer(id, email, name, admin, ZoneId.of(zone == null ? "UTC" : zone));
    }
}
