package onbai.people.account;

import java.time.ZoneId;

/** A signed-in person. */
public record Viewer(long id, String email, String name, boolean admin, ZoneId zone) {}
