package onbai.testing;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;

/** What a class logs until this is closed. */
public final class LogLines extends StreamHandler implements AutoCloseable {
    private final Logger log;
    private final List<String> lines = new CopyOnWriteArrayList<>();

    public LogLines(Class<?> source) {
        log = Logger.getLogger(source.getName());
        log.addHandler(this);
    }

    public List<String> lines() {
        return lines;
    }

    @Override
    public synchronized void publish(LogRecord line) {
        lines.add(line.getMessage().formatted(requireNonNullElse(line.getParameters(), new Object[0])));
    }

    @Override
    public synchronized void close() {
        log.removeHandler(this);
    }
}
