package onbai.people.account;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Stopwatch;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import onbai.people.credential.Revocations;
import onbai.people.credential.Tokens;
import onbai.platform.cache.RedisLink;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import onbai.testing.Client;
import onbai.testing.TestClock;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SessionsTest {
    private final String email = Client.newEmail();

    @Inject
    Sql sql;

    @Inject
    RedisLink redis;

    @Inject
    TestClock clock;

    @Inject
    Sessions sessions;

    @Inject
    Revocations revocations;

    @Test
    void aWarmSessionCostsOneRedisReadAndNoSql() {
        Jar lan = warm(Jar.signedUp(email));
        long statements = sql.statementCount();
        long commands = redis.commandCount();
        lan.get("/account").expect(200);
        assertThat(sql.statementCount()).isEqualTo(statements);
        assertThat(redis.commandCount()).isEqualTo(commands + 1);
    }

    @Test
    void aMadeUpTokenReachesNeitherStore() {
        String token = Jar.signedUp(email).cookie(Cookies.SESSION);
        long calls = sql.statementCount() + redis.commandCount();
        String altered = (token.startsWith("A") ? "B" : "A") + token.substring(1);
        for (String madeUp : List.of(altered, token.substring(1), token + "A", "x")) {
            Client.visitor()
                    .with("Authorization", "Bearer " + madeUp)
                    .get("/api/v1/me")
                    .expect(401);
        }
        assertThat(sql.statementCount() + redis.commandCount()).isEqualTo(calls);
    }

    @Test
    void losingRedisSignsNobodyOut() {
        Jar lan = warm(Jar.signedUp(email));
        redis.delete(keyOf(lan)).await().indefinitely();
        lan.get("/api/v1/me").expect(200);
        redis.set(keyOf(lan), "not a session", Duration.ofMinutes(1)).await().indefinitely();
        lan.get("/api/v1/me").expect(200);
    }

    @Test
    void aCopyRestoredAfterSignOutIsRefused() {
        Jar lan = warm(Jar.signedUp(email));
        Client thief = lan.client();
        String key = keyOf(lan);
        String snapshot = redis.get(key).await().indefinitely();
        lan.submit("/sign-out").expect(303);
        redis.set(key, snapshot, Duration.ofMinutes(1)).await().indefinitely();
        thief.get("/api/v1/me").expect(401);

        long statements = sql.statementCount();
        thief.get("/api/v1/me").expect(401);
        assertThat(sql.statementCount()).as("a dead token is remembered").isEqualTo(statements);
    }

    @Test
    void aReplicaThatCannotPollStopsTrustingCopiesBeforeTheAcknowledgement() {
        Jar lan = warm(Jar.signedUp(email));
        Sessions.Live live =
                sessions.touch(Tokens.hash(lan.cookie(Cookies.SESSION))).orElseThrow();
        assertThat(revocations.isCurrent(live.viewer().id(), live.counter())).isTrue();
        boolean trusted = sql.inTransaction(() -> {
            sql.update("lock table revocation").execute();
            revocations.waitOutLease();
            return revocations.isCurrent(live.viewer().id(), live.counter());
        });
        assertThat(trusted).isFalse();
    }

    @Test
    void pollingResumesAfterItsConnectionIsLost() {
        Jar lan = warm(Jar.signedUp(email));
        assertThat(sql.query(
                                "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'onbai-revocations'")
                        .mapTo(Boolean.class)
                        .list())
                .hasSize(1);
        lan.submit("/account", "name", "Lan Anh", "zone", "UTC").expect(303);
        warm(lan);
    }

    @Test
    void aSignInThatCheckedTheOldPasswordGetsNoSession() {
        Jar.signedUp(email);
        Account checked = Account.withEmail(email).orElseThrow();
        sql.update("update account set password_hash = 'another' where email = :email")
                .bind("email", email)
                .execute();
        assertThatThrownBy(() -> sessions.start(checked, "")).isInstanceOf(Refusal.class);
    }

    @Test
    void expiresAfterThirtyIdleDays() {
        Jar lan = warm(Jar.signedUp(email));
        clock.advance(Duration.ofDays(30).plusMinutes(1));
        lan.get("/api/v1/me").expect(401);
    }

    @Test
    void expiresAfterNinetyDaysHoweverBusy() {
        Jar lan = Jar.signedUp(email);
        for (int month = 0; month < 3; month++) {
            clock.advance(Duration.ofDays(30).minusSeconds(40));
            lan.get("/api/v1/me").expect(200);
        }
        clock.advance(Duration.ofMinutes(2));
        lan.get("/api/v1/me").expect(401);
    }

    @Test
    void anAccountKeepsItsHundredLatestSessions() {
        Jar oldest = Jar.signedUp(email);
        Account account = Account.withEmail(email).orElseThrow();
        List<String> tokens = IntStream.range(0, 100)
                .mapToObj(i -> sessions.start(account, ""))
                .toList();
        oldest.get("/api/v1/me").expect(401);
        assertThat(sessions.touch(Tokens.hash(tokens.get(0)))).isPresent();
    }

    @Test
    void endsOnesOwnOtherSessionsAndNobodyElses() {
        Jar lan = Jar.signedUp(email);
        Client laptop = Client.visitor().signIn(email);
        Client stranger = Client.visitor().signUp("Stranger");
        String endLaptop =
                lan.get("/account/sessions").html().select("form.panel").last().attr("action");
        stranger.submit(endLaptop).expect(303);
        laptop.get("/api/v1/me").expect(200);

        lan.submit("/account/sessions/end-others").expect(303);
        laptop.get("/api/v1/me").expect(401);
        lan.get("/api/v1/me").expect(200);
        stranger.get("/api/v1/me").expect(200);
    }

    @Test
    void signOutsWaitOutTheLeaseWithoutHoldingTheWorkers() {
        Client lan = Jar.signedUp(email).client();
        int workers = 64;
        ExecutorService browsers = Executors.newCachedThreadPool();
        List<CompletableFuture<Duration>> replies = IntStream.range(0, 2 * workers)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> {
                            Stopwatch watch = Stopwatch.createStarted();
                            lan.submit("/sign-out").expect(303);
                            return watch.elapsed();
                        },
                        browsers))
                .toList();
        browsers.shutdown();
        while (!browsers.isTerminated()) {
            assertThat(Thread.getAllStackTraces().values())
                    .noneMatch(stack -> Arrays.toString(stack).contains("sleepUninterruptibly")
                            && Arrays.toString(stack).contains("waitOutLease"));
            sleepUninterruptibly(Duration.ofMillis(200));
        }
        assertThat(replies).allSatisfy(reply -> assertThat(reply.join()).isGreaterThan(Duration.ofSeconds(1)));
    }

    @Test
    void aChangedPasswordIsAcknowledgedOnlyAfterTheLease() {
        Jar lan = Jar.signedUp(email);
        Stopwatch watch = Stopwatch.createStarted();
        lan.submit("/account/password", "current", Client.PASSWORD, "password", "another password")
                .expect(303);
        assertThat(watch.elapsed()).isGreaterThan(Duration.ofSeconds(1));
    }

    @Test
    void aRequestThatRacesItsAccountsDeletionIsToldToSignIn() {
        Jar lan = Jar.signedUp(email);
        sql.update("update account set admin = true where email = :email")
                .bind("email", email)
                .execute();
        Client script =
                Client.visitor().with("Authorization", "Bearer " + warm(lan).cookie(Cookies.SESSION));

        // With no revocation the session's copy is still trusted, as it is for a request under way.
        sql.update("delete from account where email = :email")
                .bind("email", email)
                .execute();

        script.get("/api/v1/me").expect(200);
        script.submit("/admin/sign-up", "mode", "OPEN").expect(401);
    }

    private Jar warm(Jar jar) {
        await().until(() -> {
            long statements = sql.statementCount();
            jar.get("/api/v1/me").expect(200);
            return sql.statementCount() == statements;
        });
        return jar;
    }

    private static String keyOf(Jar jar) {
        return CheckSession.key(Tokens.hash(jar.cookie(Cookies.SESSION)));
    }
}
