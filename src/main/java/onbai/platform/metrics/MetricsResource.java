package onbai.platform.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.prometheus.metrics.core.metrics.CounterWithCallback;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmGarbageCollectorMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmMemoryMetrics;
import io.prometheus.metrics.instrumentation.jvm.ProcessMetrics;
import io.prometheus.metrics.model.registry.MultiCollector;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.smallrye.config.ConfigMapping;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Optional;
import onbai.platform.database.Sql;
import onbai.platform.web.Bearer;
import onbai.platform.web.Refusal;

/** For Prometheus, which must bring {@code ONBAI_METRICS_TOKEN}. Without that setting there is no such page. */
@Path("/")
public class MetricsResource {
    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        Optional<String> metricsToken();
    }

    private final PrometheusRegistry registry;
    private final Optional<String> token;

    MetricsResource(PrometheusRegistry registry, LiveFigures figures, Sql sql, Settings settings) {
        this.registry = registry;
        this.token = settings.metricsToken();
        MultiCollector gauges = () -> Gauges.of(figures.now());
        registry.register(gauges);
        CounterWithCallback.builder()
                .name("onbai_sql_statements")
                .help("Statements run for requests, those of Panache aside.")
                .callback(report -> report.call((double) sql.statementCount()))
                .register(registry);
        JvmMemoryMetrics.builder().register(registry);
        JvmGarbageCollectorMetrics.builder().register(registry);
        ProcessMetrics.builder().register(registry);
    }

    @GET
    @Path("q/metrics")
    public Response scrape(HttpServerRequest request) throws IOException {
        byte[] expected = token.orElseThrow(Refusal::notFound).getBytes(UTF_8);
        String given = Bearer.token(request);
        if (given == null || !MessageDigest.isEqual(given.getBytes(UTF_8), expected)) {
            throw Refusal.forbidden();
        }
        var text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, registry.scrape());
        return Response.ok(text.toByteArray(), PrometheusTextFormatWriter.CONTENT_TYPE)
                .build();
    }
}
