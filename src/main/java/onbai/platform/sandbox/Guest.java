package onbai.platform.sandbox;

import java.time.Duration;
import java.util.Map;

/**
 * A harness running in isolation. It answers its start and each request with one reply in its {@link Output}:
 *
 * <ul>
 *   <li>the start, with {@code {}};
 *   <li>{@code {source, name}}, by compiling, with {@code {faults}};
 *   <li>{@code {calls}}, by making them on a fresh copy of the program, with {@code {values, faults}}.
 * </ul>
 */
interface Guest {

    /** Never blocks, even if the guest has stopped reading. */
    void send(Map<String, Object> request);

    /** The processor time that it has used so far. */
    Duration cpuTime();

    void kill();
}
