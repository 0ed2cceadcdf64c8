package onbai.operating.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import onbai.platform.embedded.ChildProcess;
import onbai.testing.Client;
import onbai.testing.Programs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The shared configuration, before a replica that dies on the first request for /dies. */
class HaproxyIT {
    private final List<String> arrivals = new CopyOnWriteArrayList<>();
    private HttpServer replica;
    private ChildProcess balancer;

    @BeforeEach
    void startTheReplica() throws IOException {
        replica = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        replica.createContext("/", this::reply);
        replica.start();
    }

    @AfterEach
    void stop() {
        replica.stop(0);
        if (balancer != null) {
            balancer.stop().join();
        }
    }

    @Test
    void neverRepeatsAWrite() throws IOException {
        assertThat(visitor().post("/dies", "answer").expect(502).header("Retry-After"))
                .isEqualTo("2");
        assertThat(arrivals).containsExactly("POST");
    }

    @Test
    void repeatsARead() throws IOException {
        visitor().get("/dies").expect(200);
        assertThat(arrivals).containsExactly("GET", "GET");
    }

    @Test
    void dropsTheForwardedHeadersOfAStranger() throws IOException {
        assertThat(forwarded(visitor())).isEqualTo("[127.0.0.1] null");
    }

    @Test
    void keepsThoseOfAnOuterProxy() throws IOException {
        assertThat(forwarded(visitor("10.0.0.0/8", "127.0.0.1"))).isEqualTo("[203.0.113.7, 127.0.0.1] [https]");
    }

    private static String forwarded(Client visitor) {
        return visitor.with("X-Forwarded-For", "203.0.113.7")
                .with("X-Forwarded-Proto", "https")
                .get("/")
                .body();
    }

    private Client visitor(String... outerProxies) throws IOException {
        Listener front = Listener.check(Listener.LOOPBACK, 0);
        var back = new Listener(Listener.LOOPBACK, replica.getAddress().getPort());
        balancer = new Haproxy(Programs.require("haproxy")).before(List.of(back, back), front, List.of(outerProxies));
        balancer.start();
        await().until(front::answers);
        return Client.visitorOf(front.url());
    }

    private void reply(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getRequestBody().readAllBytes();
            if (exchange.getRequestURI().getPath().equals("/dies")) {
                arrivals.add(exchange.getRequestMethod());
                if (arrivals.size() == 1) {
                    return;
                }
            }
            var headers = exchange.getRequestHeaders();
            byte[] body = (headers.get("X-Forwarded-For") + " " + headers.get("X-Forwarded-Proto")).getBytes(UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
