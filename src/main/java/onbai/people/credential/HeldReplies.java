package onbai.people.credential;

import io.quarkus.arc.Arc;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Delays a reply without holding a thread, so that a class that signs out together uses up no workers. */
@Singleton
record HeldReplies(CurrentVertxRequest current) {
    private static final String HOLD = "onbai.hold";

    /** Returns false if this thread works for no request. */
    boolean holdCurrent(Duration wait) {
        RoutingContext request = Arc.requireContainer().requestContext().isActive() ? current.getCurrent() : null;
        if (request != null) {
            request.put(HOLD, wait);
        }
        return request != null;
    }

    @ServerResponseFilter
    void hold(ResteasyReactiveContainerRequestContext reply, RoutingContext request) {
        Duration wait = request.get(HOLD);
        if (wait != null) {
            reply.suspend();
            request.vertx().setTimer(wait.toMillis(), timer -> reply.resume());
        }
    }
}
