package onbai.platform.web.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import jakarta.inject.Inject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.catalog.Staff;
import onbai.platform.database.Sql;
import onbai.platform.web.DownloadWriter;
import onbai.testing.Client;
import onbai.testing.Client.Reply;
import onbai.testing.Courses;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SlowClientsTest {
    private static final int MORE_THAN_THE_THREADS = 80;

    /** More than the system buffers for a socket. */
    private static final String LONG_REPLY = "0123456".repeat(1 << 20);

    private static final String FORM = "Content-Type: application/x-www-form-urlencoded\r\n";

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Inject
    Vertx vertx;

    private final List<Socket> sockets = new ArrayList<>();
    private final AtomicInteger answered = new AtomicInteger();
    private final AtomicInteger hungUp = new AtomicInteger();

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void bodiesThatTrickleInHoldNoThread() throws IOException {
        Client visitor = Client.visitor();
        for (int i = 0; i < MORE_THAN_THE_THREADS; i++) {
            open(visitor, "POST /account/delete", FORM + "Content-Length: 9\r\n", "proof=");
        }

        assertThat(visitor.signUp("An").get("/account/data").status()).isEqualTo(200);

        sockets.get(0).getOutputStream().write("abc".getBytes(UTF_8));
        assertThat(head(sockets.get(0))).contains("HTTP/1.1 303 See Other");
    }

    @Test
    void aDownloadThatIsNotReadHoldsNoThread() throws IOException {
        String picture = "<svg xmlns='http://www.w3.org/2000/svg'><!--" + "x".repeat(8 << 20) + "--></svg>";
        var course = courses.publish(Map.of("a.md", "Front: ![Large](large.svg)\nBack: Yes", "large.svg", picture));
        Client author = course.staff(Staff.Role.AUTHOR);
        String token = "Authorization: " + author.headers().get("Authorization") + "\r\n";

        List<String> head = head(open(author, "GET /export/" + course.slug() + "/questions.gift", token, ""));

        assertThat(head).contains("HTTP/1.1 200 OK").anyMatch(line -> line.matches("(?i)content-length: \\d{8}"));
        await().until(() -> Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .noneMatch(frame -> frame.getClassName().startsWith("onbai.authoring.exchange")
                        || frame.getClassName().equals(DownloadWriter.class.getName())));
    }

    @Test
    void onePersonHasOnlyAFewDownloadsUnderWay() throws IOException {
        String picture = "<svg xmlns='http://www.w3.org/2000/svg'><!--" + "x".repeat(8 << 20) + "--></svg>";
        var course = courses.publish(Map.of("a.md", "Front: ![Large](large.svg)\nBack: Yes", "large.svg", picture));
        Client author = course.staff(Staff.Role.AUTHOR);
        String token = "Authorization: " + author.headers().get("Authorization") + "\r\n";
        for (int i = 0; i < 3; i++) {
            assertThat(head(open(author, "GET /export/" + course.slug() + "/questions.gift", token, "")))
                    .contains("HTTP/1.1 200 OK");
        }

        assertThat(author.get("/export/reviews.csv").expect(429).body()).contains("3 downloads under way");
        Client.visitor().signUp("An").get("/export/reviews.csv").expect(200);

        hangUp();
        await().until(() -> author.get("/export/reviews.csv").status() == 200);
    }

    @Test
    void aReplyThatFindsNoMemoryArrivesWholeFromTheDisk() {
        serve(new SlowReaders(Duration.ofMinutes(1), new WaitingRoom(0, 1 << 30)), client -> {
            assertThat(client.get("/").body().equals(LONG_REPLY)).isTrue();
            assertThat(client.get("/").body()).hasSameSizeAs(LONG_REPLY);
        });
    }

    @Test
    void aReaderThatStallsIsDropped() {
        serve(new SlowReaders(Duration.ofMillis(200), new WaitingRoom(1 << 30, 0)), client -> {
            Socket stalled = open(client, "GET /", "", "");

            await().untilAtomic(hungUp, is(1));
            assertThat(stalled.getInputStream().readAllBytes().length).isLessThan(LONG_REPLY.length());
        });
    }

    @Test
    void aFullDiskDropsTheReaderThatHasWaitedLongest() {
        serve(new SlowReaders(Duration.ofMinutes(1), new WaitingRoom(0, LONG_REPLY.length() * 3L / 2)), client -> {
            head(open(client, "GET /", "", ""));

            assertThat(client.get("/").body()).hasSameSizeAs(LONG_REPLY);
            await().untilAtomic(hungUp, is(1));
        });
    }

    @Test
    void requestsSentAheadWaitForTheReplyBeforeThem() {
        serve(new SlowReaders(Duration.ofMinutes(1), new WaitingRoom(1 << 30, 0)), client -> {
            Socket eager = open(client, "GET /", "", "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
            await().untilAtomic(answered, is(1));

            client.get("/").expect(200);
            assertThat(answered).hasValue(2);
            assertThat(eager.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isGreaterThan(2L * LONG_REPLY.length());
        });
    }

    @Test
    void aDownloadThatFailsIsAnErrorAndNotHalfAFile() {
        String picture = "<svg xmlns='http://www.w3.org/2000/svg' id='" + UUID.randomUUID() + "'/>";
        var course = courses.publish(
                Map.of("a.md", cards(500) + "Front: ![Lost](lost.svg)\nBack: Yes", "lost.svg", picture));
        sql.update("delete from course_file_slice where content = :picture")
                .bind("picture", picture.getBytes(UTF_8))
                .execute();

        Reply reply = course.staff(Staff.Role.AUTHOR).get("/export/" + course.slug() + "/questions.gift");

        assertThat(reply.expect(500).header("Content-Disposition")).isNull();
        assertThat(reply.header("Content-Type")).startsWith("text/html");
    }

    @Test
    void aLongJsonReplyIsHandedOverInOnePiece() {
        Reply reply = Client.visitor().get(courses.publishLesson(cards(500)).api());

        assertThat(reply.header("Content-Length")).asInt().isGreaterThan(10_000);
    }

    @Test
    void tooLargeABodyIsRefusedInWords() throws IOException {
        Client visitor = Client.visitor();
        String large = "x".repeat(1 << 20);

        Reply api = visitor.post("/api/v1/session", Map.of("email", large)).expect(413);
        assertThat(api.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(api.json().get("detail").asText()).contains("1 MB");
        assertThat(visitor.submit("/sign-in", "email", large).expect(413).body())
                .contains("<html", "1 MB");
        assertThat(visitor.submit("/sign-in", "email", large.substring(700_000))
                        .expect(413)
                        .body())
                .contains("One field");

        String chunks = ("80000\r\n" + large.substring(1 << 19) + "\r\n").repeat(3);
        assertThat(head(open(visitor, "POST /api/v1/session", "Transfer-Encoding: chunked\r\n", chunks)))
                .contains("HTTP/1.1 413 Request Entity Too Large", "Content-Type: application/problem+json");
    }

    @Test
    void aLargeBodyWithinTheLimitArrivesWhole() {
        String padded = "{\"email\": \"nobody@example.org\"," + " ".repeat(900_000) + "\"password\": \"not this one\"}";

        Reply reply = Client.visitor().with("Content-Type", "application/json").send("POST", "/api/v1/session", padded);

        assertThat(reply.status()).as(reply.body()).isEqualTo(401);
    }

    @Test
    void stalledBodiesAreBoundedInTimeAndTogetherInMemory() throws IOException {
        Router router = Router.router(vertx);
        new RequestBodies(1 << 20, Duration.ofSeconds(1), 100_000).install(router);
        router.route().handler(context -> context.end("" + context.body().length()));
        HttpServer server = vertx.createHttpServer()
                .requestHandler(router)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        try {
            Client client = Client.visitorOf("http://127.0.0.1:" + server.actualPort());
            String large = "x".repeat(100_000);

            client.send("POST", "/api/", large + large).expect(503);
            assertThat(head(open(client, "POST /api/", "Content-Length: 100001\r\n", large)))
                    .contains("HTTP/1.1 408 Request Timeout");
            assertThat(client.send("POST", "/api/", large).expect(200).body()).isEqualTo("100000");
        } finally {
            server.close();
        }
    }

    /** A server that answers everything with {@link #LONG_REPLY}. */
    private void serve(SlowReaders guard, IOConsumer<Client> visit) {
        Router router = Router.router(vertx);
        Uncheck.accept(guard::install, router);
        router.route().handler(context -> {
            answered.incrementAndGet();
            context.end(LONG_REPLY);
        });
        HttpServer server = vertx.createHttpServer(new HttpServerOptions().setHttp2ClearTextEnabled(false))
                .connectionHandler(connection -> connection.closeHandler(closed -> hungUp.incrementAndGet()))
                .requestHandler(router)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        try {
            Uncheck.accept(visit, Client.visitorOf("http://127.0.0.1:" + server.actualPort()));
        } finally {
            server.close();
        }
    }

    private static String cards(int count) {
        return IntStream.range(0, count)
                .mapToObj("Front: Card %d\nBack: Yes\n\n"::formatted)
                .collect(Collectors.joining());
    }

    private Socket open(Client client, String request, String headers, String body) throws IOException {
        URI site = URI.create(client.site());
        var socket = new Socket();
        sockets.add(socket);
        socket.setReceiveBufferSize(4_096);
        socket.setSoTimeout(40_000);
        socket.connect(new InetSocketAddress(site.getHost(), site.getPort()));
        socket.getOutputStream()
                .write((request + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n" + body).getBytes(UTF_8));
        return socket;
    }

    private static List<String> head(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .toList();
    }
}
