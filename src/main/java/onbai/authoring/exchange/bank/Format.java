package onbai.authoring.exchange.bank;

import java.io.IOException;
import java.util.Set;

/** One kind of file that can be imported. Register it in {@code Formats}. */
public interface Format {

    /** What {@code --format} takes. */
    String name();

    /** In lower case, without the dot: those that mean this format and no other. */
    Set<String> extensions();

    /** Asked when the extension settles nothing. */
    boolean recognises(Input input) throws IOException;

    /** Throws {@link BadInput} if the file as a whole cannot be read. */
    void read(Input input, Bank bank) throws IOException;
}
