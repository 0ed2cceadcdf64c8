package onbai.platform.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A harness in a confined process, spoken to over its standard streams. */
final class ProcessGuest implements Guest {
    interface Encoding {
        byte[] of(Map<String, Object> request) throws IOException;
    }

    private final Confined confined;
    private final Encoding encoding;
    private final Output output;

    ProcessGuest(Invocation invocation, @Nullable RunFolder folder, Encoding encoding, Output output)
            throws IOException {
        this.confined = new Confined(invocation, folder, true);
        this.encoding = encoding;
        this.output = output;
        Confined.PIPES.execute(this::readAll);
    }

    @Override
    public void send(Map<String, Object> request) {
        Confined.PIPES.execute(() -> {
            try {
                confined.process().getOutputStream().write(encoding.of(request));
                confined.process().getOutputStream().flush();
            } catch (IOException closed) {
                output.end(Fault.Kind.EXIT);
            }
        });
    }

    @Override
    public Duration cpuTime() {
        return confined.cpuTime();
    }

    @Override
    public void kill() {
        confined.close();
    }

    private void readAll() {
        try (InputStream in = confined.process().getInputStream()) {
            in.transferTo(output);
            output.end(Fault.Kind.EXIT);
        } catch (IOException closed) {
            output.end(Fault.Kind.EXIT);
        }
    }
}
