package onbai.people.account;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import onbai.platform.mail.Address;

/** A signed-in person. */
public record Viewer(long id, String email, String name, boolean admin, ZoneId zone) {

    /** Someone who came through an LMS may have none. */
    public boolean hasAddress() {
        return !Address.shown(email).isEmpty();
    }

    /** A visitor reads times in UTC. */
    public static ZoneId zoneOf(Optional<Viewer> viewer) {
        return viewer.map(Viewer::zone).orElse(ZoneOffset.UTC);
    }
}
