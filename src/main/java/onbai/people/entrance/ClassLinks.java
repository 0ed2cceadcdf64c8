package onbai.people.entrance;

/** The links into a class, whose holders may sign up where that takes an invitation. A later layer has them. */
public interface ClassLinks {

    /** Whether the path is such a link, and still works. Blocks. */
    boolean isOpen(String path);
}
