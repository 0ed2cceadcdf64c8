package onbai.core.course;

import java.util.Locale;

/** An enum whose constants are also spelled in front matter, addresses, messages, the API or the database. */
public interface Labelled {
    String name();

    default String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
