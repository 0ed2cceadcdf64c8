package onbai.authoring.exchange.bank;

import java.io.IOException;

/** One kind of file that can be imported. Register it in {@code Formats}. */
public interface Format {

    /** Asked when the extension settles nothing. */
    boolean recognises(Input input) throws IOException;

    /** Throws {@link BadInput} if the file as a whole cannot be read. */
    void read(Input input, Bank bank) throws IOException;
}
