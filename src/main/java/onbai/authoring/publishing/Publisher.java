package onbai.authoring.publishing;

import onbai.people.account.Viewer;
import org.jspecify.annotations.Nullable;

/**
 * Who publishes, and so what becomes of the source.
 *
 * @param name that of a token, {@link #BROWSER}, or empty for a command on the server
 * @param editor the account, for a publish from the browser
 * @param overwrites a folder may undo what was edited in the browser
 */
public record Publisher(String name, @Nullable Long editor, boolean overwrites, boolean keepsSource) {
    public static final Publisher COMMAND = folder("", false);
    static final Publisher PREVIEW = new Publisher("", null, true, false);

    /** Stored in the place of a token's name. */
    public static final String BROWSER = "(browser)";

    public static Publisher folder(String token, boolean overwrites) {
        return new Publisher(token, null, overwrites, true);
    }

    public static Publisher inBrowser(Viewer author) {
        return new Publisher(BROWSER, author.id(), true, true);
    }

    /** Only a command on the server may store without limit. */
    boolean hasAllowance() {
        return !name.isEmpty();
    }
}
