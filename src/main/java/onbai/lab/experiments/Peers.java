package onbai.lab.experiments;

import jakarta.ws.rs.POST;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.platform.cache.RedisLink;
import onbai.platform.database.StoredJson;

/**
 * The replicas, as they know each other: through Redis alone, and by name. None ever learns another's address.
 *
 * @param key of the list of replicas; their mailboxes extend it, so it holds a hash tag
 */
record Peers(RedisLink link, String key) {

    private static final Duration FORGOTTEN_AFTER = Duration.ofSeconds(3);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(6);
    private static final Duration LOOK_EVERY = Duration.ofMillis(25);

    /** Redis's clock is the one that all replicas share. */
    private static final String ANNOUNCE = """
            redis.call('hset', KEYS[1], ARGV[1], (redis.call('time')[1] + ARGV[3]) .. ' ' .. ARGV[2])
            redis.call('expire', KEYS[1], ARGV[3])
            return redis.call('lpop', KEYS[1] .. ARGV[1])""";

    private static final String LIST = """
            local now, fields, living = tonumber(redis.call('time')[1]), redis.call('hgetall', KEYS[1]), {}
            for i = 1, #fields, 2 do
              local ends, peer = string.match(fields[i + 1], '(%d+) (.*)')
              if tonumber(ends) > now then table.insert(living, peer) else redis.call('hdel', KEYS[1], fields[i]) end
            end
            return '[' .. table.concat(living, ',') .. ']'""";

    private static final String POST =
            "redis.call('rpush', KEYS[1], ARGV[1]) return redis.call('pexpire', KEYS[1], ARGV[2])";

    /** Returns the next batch in the replica's mailbox. */
    Optional<Visit.Batch> announce(Peer self) {
        String mail = link.eval(ANNOUNCE, key, self.name(), StoredJson.write(self), FORGOTTEN_AFTER.toSeconds())
                .await()
                .indefinitely();
        return Optional.ofNullable(mail).map(json -> StoredJson.read(json, Visit.Batch.class));
    }

    /** By name; none if Redis is silent. */
    List<Peer> living() {
        String json = Objects.requireNonNullElse(link.eval(LIST, key).await().indefinitely(), "[]");
        return Stream.of(StoredJson.read(json, Peer[].class))
                .sorted(Comparator.comparing(Peer::name))
                .toList();
    }

    /** The replicas of this moment, for a run to send its visits to. */
    Fleet fleet(Keys keys) {
        List<String> names = living().stream().map(Peer::name).toList();
        if (names.isEmpty()) {
            throw new IllegalStateException("No replica has announced itself");
        }
        return new Fleet(new Keys(link, key), keys, names, UUID.randomUUID().toString());
    }

    record Fleet(Keys mailboxes, Keys keys, List<String> names, String secret) {

        /** {@code route} turns a visit's index into a number, which picks its replica by remainder. Blocks. */
        List<Visit.Reply> send(List<Visit> visits, IntUnaryOperator route) {
            Map<String, List<Integer>> shares = IntStream.range(0, visits.size())
                    .boxed()
                    .collect(Collectors.groupingBy(i -> names.get(Math.floorMod(route.applyAsInt(i), names.size()))));
            String round = UUID.randomUUID().toString();
            shares.forEach((replica, share) -> {
                var batch = new Visit.Batch(
                        keys.prefix(),
                        secret,
                        round + replica,
                        share.stream().map(visits::get).toList());
                mailboxes.eval(POST, replica, StoredJson.write(batch), LONGEST_WAIT.toMillis());
            });
            Visit.Reply[] replies = new Visit.Reply[visits.size()];
            shares.forEach((replica, share) -> {
                List<Visit.Reply> served = await(round + replica);
                IntStream.range(0, share.size()).forEach(i -> replies[share.get(i)] = served.get(i));
            });
            return List.of(replies);
        }

        private List<Visit.Reply> await(String replyKey) {
            for (long started = System.nanoTime(); Bench.millisSince(started) < LONGEST_WAIT.toMillis(); ) {
                String json = keys.get(replyKey);
                if (!json.isEmpty()) {
                    return StoredJson.read(json, Visit.Replies.class).replies();
                }
                Bench.pause(LOOK_EVERY);
            }
            throw new IllegalStateException("A replica does not answer");
        }
    }
}
