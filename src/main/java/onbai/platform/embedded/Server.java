package onbai.platform.embedded;

import java.io.IOException;

/** An embedded server whose address stays the same however often it is started. */
interface Server {

    /** Also names its log and its folder of programs. */
    String name();

    /** Returns when it takes connections. */
    Process start() throws IOException;
}
