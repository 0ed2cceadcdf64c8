package onbai.catalog;

/** Something that a publish stored is damaged, missing, or in a format that is newer than this release. */
public final class UnreadableContent extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnreadableContent(String message) {
        super(message);
    }
}
