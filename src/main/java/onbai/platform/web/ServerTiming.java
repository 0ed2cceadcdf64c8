package onbai.platform.web;

import io.smallrye.common.vertx.VertxContext;
import io.vertx.core.Context;
import io.vertx.core.Vertx;

/** The {@code Server-Timing} header, in which a reply tells how it was made. Browsers show it beside the request. */
public final class ServerTiming {
    private final long started = System.nanoTime();
    private volatile String notes = "";

    private ServerTiming() {}

    /** Call it on the request's own context, whose locals follow the request to worker threads. */
    public static ServerTiming start() {
        var timing = new ServerTiming();
        Vertx.currentContext().putLocal(ServerTiming.class, timing);
        return timing;
    }

    /** Outside a request it does nothing. Both words must be plain tokens. */
    public static void note(String name, String description) {
        Context request = Vertx.currentContext();
        if (request != null
                && VertxContext.isDuplicatedContext(request)
                && request.getLocal(ServerTiming.class) instanceof ServerTiming timing) {
            timing.add(name + ";desc=" + description + ", ");
        }
    }

    public long nanos() {
        return System.nanoTime() - started;
    }

    public String header() {
        long hundredths = nanos() / 10_000;
        return notes + "app;dur=" + hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10;
    }

    /** A request that reads many keys must not outgrow a proxy's room for headers. */
    private synchronized void add(String note) {
        if (!notes.contains(note)) {
            notes = notes + note;
        }
    }
}
