package onbai.lab.experiments;

import com.google.common.base.Splitter;
import java.time.Duration;
import java.util.List;
import onbai.platform.cache.RedisLink;

/** Redis for a run, which must stop when Redis is silent instead of counting on. Every method blocks. */
record Keys(RedisLink link, String prefix) {

    /** Far longer than any run. */
    static final Duration LIFE = Duration.ofSeconds(30);

    String name(String key) {
        return prefix + key;
    }

    /** The script must return a string or a number, and leave what it writes with a time to live. */
    String eval(String script, String key, Object... arguments) {
        String reply = link.eval(script, name(key), arguments).await().indefinitely();
        if (reply == null) {
            throw new IllegalStateException("Redis does not answer");
        }
        return reply;
    }

    /** For a script that returns its results joined by spaces. */
    List<String> words(String script, String key, Object... arguments) {
        return Splitter.on(' ').omitEmptyStrings().splitToList(eval(script, key, arguments));
    }

    /** Empty if there is no such key. */
    String get(String key) {
        return eval("return redis.call('get', KEYS[1]) or ''", key);
    }

    void set(String key, Object value) {
        eval("return redis.call('set', KEYS[1], ARGV[1], 'px', ARGV[2])", key, value, LIFE.toMillis());
    }

    void delete(String key) {
        eval("return redis.call('del', KEYS[1])", key);
    }
}
