package onbai.platform.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a guest writes, split into what it prints and its replies. A reply runs from a record separator to
 * the end of the line. A program can write one too, which gains it nothing that returning those values would not.
 */
final class Output extends OutputStream {
    static final int MAX_PRINTED_BYTES = 64 * 1024;
    static final int MAX_REPLY_BYTES = 1024 * 1024;
    private static final int MAX_UNREAD_REPLIES = 16;
    private static final int RECORD_SEPARATOR = 0x1e;

    /** Either a reply or, as the last event, the reason that no more will come. */
    record Event(String reply, Fault.@Nullable Kind end) {}

    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final ByteArrayOutputStream reply = new ByteArrayOutputStream();
    private int printedInAll;
    private boolean inReply;
    private boolean ended;

    @Override
    public synchronized void write(int next) {
        if (ended) {
            return;
        }
        if (inReply && next == '\n') {
            events.add(new Event(reply.toString(UTF_8), null));
            reply.reset();
            inReply = false;
        } else if (inReply) {
            reply.write(next);
        } else if (next == RECORD_SEPARATOR) {
            inReply = true;
        } else {
            printed.write(next);
            printedInAll++;
        }
        if (printedInAll > MAX_PRINTED_BYTES || reply.size() > MAX_REPLY_BYTES || events.size() > MAX_UNREAD_REPLIES) {
            end(Fault.Kind.OUTPUT);
        }
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int i = 0; i < length && !ended; i++) {
            write(bytes[offset + i]);
        }
    }

    synchronized void end(Fault.Kind reason) {
        if (!ended) {
            ended = true;
            events.add(new Event("", reason));
        }
    }

    @Nullable
    Event next(Duration wait) throws InterruptedException {
        return events.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** What has been printed since this was last asked. */
    synchronized String takePrinted() {
        String text = printed.toString(UTF_8);
        printed.reset();
        return text;
    }

    synchronized void renewAllowance() {
        printedInAll = 0;
    }
}
