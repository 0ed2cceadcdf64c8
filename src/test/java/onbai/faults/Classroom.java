package onbai.faults;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import onbai.testing.Client;
import onbai.testing.Client.Reply;

/** Students who keep answering, someone who keeps signing in and out, and someone who tries the ended sessions. */
final class Classroom implements AutoCloseable {
    static final int STUDENTS = 8;

    private static final Duration PAUSE = Duration.ofMillis(50);

    private final Client visitor;
    private final String leaver = Client.newEmail();
    private final List<Client> students;
    private final List<CompletableFuture<Void>> people = new ArrayList<>();
    private final List<Client> revoked = new CopyOnWriteArrayList<>();
    private final AtomicInteger turn = new AtomicInteger();
    private volatile Tally tally = new Tally();
    private volatile boolean working;

    Classroom(Client visitor) {
        this.visitor = visitor;
        visitor.signUp(leaver, "Leaver");
        students =
                Stream.generate(() -> visitor.signUp("Student")).limit(STUDENTS).toList();
    }

    Tally begin() {
        tally = new Tally();
        revoked.clear();
        working = true;
        for (int i = 0; i < STUDENTS; i++) {
            Client student = students.get(i);
            boolean retries = i % 2 == 0;
            keep(() -> study(student, retries));
        }
        keep(this::comeAndGo);
        keep(() -> {
            if (!revoked.isEmpty()) {
                tryRevoked(revoked.get(turn.incrementAndGet() % revoked.size()));
            }
        });
        return tally;
    }

    /** Returns once this many more answers are saved, and one more session is ended. */
    void carryOn(int answers) {
        int saved = tally.acknowledged.size() + answers;
        int ended = revoked.size();
        Commands.until("more answers", () -> {
            people.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
            return tally.acknowledged.size() >= saved && revoked.size() > ended;
        });
    }

    /** Whether the replica finds a session in Redis. */
    boolean isServedFromRedis(Client replica) {
        return students.stream()
                .map(student -> new Client(replica.site(), student.headers()).get("/api/v1/me"))
                .allMatch(reply -> String.valueOf(reply.header("Server-Timing")).contains("session;desc=hit"));
    }

    /** Signs in and is copied to Redis; {@code meanwhile} runs; then signs out. */
    void comeAndGo(Runnable meanwhile) {
        Reply reply = tally.signInOrOut(
                () -> visitor.post("/api/v1/session", Map.of("email", leaver, "password", Client.PASSWORD)));
        if (reply.status() == 200) {
            Client session = visitor.with(
                    "Authorization", "Bearer " + reply.json().get("token").asText());
            signedIn(tally.request(() -> session.get("/api/v1/me")));
            meanwhile.run();
            if (tally.signInOrOut(() -> session.delete("/api/v1/session")).status() == 204) {
                tryRevoked(session);
                revoked.add(session);
            }
        }
    }

    @Override
    public void close() {
        working = false;
        people.forEach(CompletableFuture::join);
        people.clear();
        revoked.forEach(this::tryRevoked);
    }

    private void comeAndGo() {
        comeAndGo(() -> {});
    }

    /** Every answer has a text of its own. One sent with no key is never repeated, unless the balancer does it. */
    private void study(Client student, boolean retries) {
        String text = UUID.randomUUID().toString();
        Client sender = retries ? student.with("Idempotency-Key", text) : student;
        Reply reply = answer(sender, text);
        while (retries && working && reply.status() != 200) {
            sleepUninterruptibly(PAUSE);
            reply = answer(sender, text);
        }
        boolean saved = reply.status() == 200 && reply.json().get("saved").asBoolean();
        if (saved) {
            tally.acknowledged.add(text);
        } else if (reply.status() == 200) {
            tally.signedOut.incrementAndGet();
        }
        tally.request(() -> student.get(Deployment.LESSON));
        Reply state = signedIn(tally.request(() -> student.get(Deployment.LESSON + "/state")));
        if (state.status() == 200 && !state.json().has("name")) {
            tally.signedOut.incrementAndGet();
        } else if (state.status() == 200 && saved && !state.body().contains(text)) {
            tally.staleViews.incrementAndGet();
        }
    }

    private Reply answer(Client student, String text) {
        return signedIn(tally.request(() -> student.post(Deployment.ANSWERS, Map.of("answer", List.of(text)))));
    }

    private Reply signedIn(Reply reply) {
        if (reply.status() == 401) {
            tally.signedOut.incrementAndGet();
        }
        return reply;
    }

    private void tryRevoked(Client session) {
        int status = tally.request(() -> session.get("/api/v1/me")).status();
        if (status == 200) {
            tally.revokedAccepted.incrementAndGet();
        } else if (status == 401) {
            tally.revokedRefused.incrementAndGet();
        }
    }

    private void keep(Runnable step) {
        people.add(CompletableFuture.runAsync(
                () -> {
                    while (working) {
                        step.run();
                        sleepUninterruptibly(PAUSE);
                    }
                },
                task -> new Thread(task).start()));
    }
}
