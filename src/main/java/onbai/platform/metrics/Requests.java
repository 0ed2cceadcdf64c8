package onbai.platform.metrics;

import io.prometheus.metrics.core.datapoints.DistributionDataPoint;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.atomic.LongAdder;
import onbai.platform.web.ServerTiming;
import org.HdrHistogram.Recorder;

/** Times every request up to its reply's headers. No label comes from the path, so that this stays cheap. */
@Singleton
class Requests {
    private static final int BEFORE_ALL_FILTERS = 2_000;
    private static final CharSequence SERVER_TIMING = HttpHeaders.createOptimized("Server-Timing");

    /** In microseconds, to two significant digits. */
    final Recorder latencies = new Recorder(2);

    final LongAdder errors = new LongAdder();

    private final Counter replies;
    private final DistributionDataPoint reads;
    private final DistributionDataPoint writes;

    Requests(PrometheusRegistry registry) {
        replies = Counter.builder()
                .name("onbai_requests")
                .help("Replies, by status.")
                .labelNames("status")
                .withoutExemplars()
                .register(registry);
        Histogram durations = Histogram.builder()
                .name("onbai_request_duration_seconds")
                .help("From a request's headers to its reply's.")
                .labelNames("kind")
                .classicOnly()
                .classicUpperBounds(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
                .withoutExemplars()
                .register(registry);
        reads = durations.labelValues("read");
        writes = durations.labelValues("write");
    }

    void install(@Observes Filters filters) {
        filters.register(this::time, BEFORE_ALL_FILTERS);
    }

    private void time(RoutingContext request) {
        if (!request.request().path().startsWith("/q/")) {
            ServerTiming timing = ServerTiming.start();
            request.addHeadersEndHandler(unused -> record(request, timing));
        }
        request.next();
    }

    private void record(RoutingContext request, ServerTiming timing) {
        long nanos = timing.nanos();
        HttpServerResponse response = request.response();
        HttpMethod method = request.request().method();
        boolean read = method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD);
        // Not on writes, where it would be a stopwatch for whoever guesses at accounts.
        if (read) {
            response.headers().set(SERVER_TIMING, timing.header());
        }
        (read ? reads : writes).observe(Unit.nanosToSeconds(nanos));
        replies.labelValues(Integer.toString(response.getStatusCode())).inc();
        latencies.recordValue(nanos / 1_000);
        if (response.getStatusCode() >= 500) {
            errors.increment();
        }
    }
}
