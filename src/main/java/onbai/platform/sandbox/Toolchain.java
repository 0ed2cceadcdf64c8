package onbai.platform.sandbox;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A programming language, and the way to start a guest that runs it. */
public enum Toolchain {
    JAVA("Java"),
    PYTHON("Python"),
    JAVASCRIPT("JavaScript");

    private final String title;

    Toolchain(String title) {
        this.title = title;
    }

    public static Optional<Toolchain> of(String label) {
        return Arrays.stream(values())
                .filter(toolchain -> toolchain.label().equalsIgnoreCase(label))
                .findFirst();
    }

    /** The spelling in the API and in the database. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    Guest start(Output output) throws IOException {
        return switch (this) {
            case JAVA -> new ProcessGuest(Runtimes.java(), output);
            case PYTHON -> new ProcessGuest(Runtimes.python(), output);
            case JAVASCRIPT -> new QuickJsGuest(output);
        };
    }
}
