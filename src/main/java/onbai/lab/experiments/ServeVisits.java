package onbai.lab.experiments;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import onbai.platform.cache.RedisLink;
import onbai.platform.database.StoredJson;

/** A replica's side of the experiments that span replicas. Its sessions are toys that open nothing on the site. */
final class ServeVisits {

    private static final String JWT_HEADER = encode("{\"alg\":\"HS256\",\"typ\":\"JWT\"}".getBytes(UTF_8));

    private final String replica;
    private final RedisLink link;
    private final Set<String> memory = Collections.newSetFromMap(Caffeine.newBuilder()
            .expireAfterWrite(Keys.LIFE)
            .<String, Boolean>build()
            .asMap());

    ServeVisits(String replica, RedisLink link) {
        this.replica = replica;
        this.link = link;
    }

    void serve(Visit.Batch batch) {
        var keys = new Keys(link, batch.prefix());
        List<Visit.Reply> replies = new ArrayList<>();
        for (Visit visit : batch.visits()) {
            long started = System.nanoTime();
            String token = switch (visit.action()) {
                case SIGN_IN -> signIn(visit.store(), keys, batch.secret());
                case READ -> isSignedIn(visit, keys, batch.secret()) ? visit.token() : "";
                case SIGN_OUT -> signOut(visit, keys);
            };
            replies.add(new Visit.Reply(replica, token, System.nanoTime() - started));
        }
        keys.set(batch.replyKey(), StoredJson.write(new Visit.Replies(replies)));
    }

    private String signIn(Visit.Store store, Keys keys, String secret) {
        String id = UUID.randomUUID().toString();
        if (store == Visit.Store.JWT) {
            Map<String, String> claims = Map.of("sub", id, "iss", "onbai-lab", "role", "student");
            return signed(JWT_HEADER + "." + encode(StoredJson.write(claims).getBytes(UTF_8)), secret);
        } else if (store == Visit.Store.REDIS) {
            keys.set(id, "signed in");
        } else {
            memory.add(id);
        }
        return id;
    }

    private boolean isSignedIn(Visit visit, Keys keys, String secret) {
        String token = visit.token();
        return switch (visit.store()) {
            case NOWHERE -> false;
            case MEMORY -> memory.contains(token);
            case REDIS -> !keys.get(token).isEmpty();
            case JWT -> token.equals(signed(token.substring(0, token.lastIndexOf('.')), secret));
        };
    }

    /** A JWT leaves a server nothing to delete. */
    private String signOut(Visit visit, Keys keys) {
        if (visit.store() == Visit.Store.REDIS) {
            keys.delete(visit.token());
        }
        memory.remove(visit.token());
        return "";
    }

    private static String signed(String text, String secret) {
        return text + "."
                + encode(Hashing.hmacSha256(secret.getBytes(UTF_8))
                        .hashString(text, UTF_8)
                        .asBytes());
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
