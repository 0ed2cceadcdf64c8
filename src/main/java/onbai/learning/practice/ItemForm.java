package onbai.learning.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import jakarta.ws.rs.core.MultivaluedMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import onbai.platform.web.LocalPath;

/** What an item's form posts. It is read as a map because a bound list drops empty blanks, which shifts the others. */
public record ItemForm(MultivaluedMap<String, String> fields) {

    boolean asksForHint() {
        return field("intent").equals("hint");
    }

    boolean asksForNewNumbers() {
        return field("intent").equals("redraw");
    }

    /** Otherwise it asks for a hint or new numbers, or, without JavaScript, for an entry of an order to be moved. */
    boolean isTry() {
        return !asksForHint() && !asksForNewNumbers() && !fields.containsKey("move");
    }

    /** {@code move} swaps the entry at that index with the one above it. */
    public List<String> answer() {
        List<String> answer = new ArrayList<>(fields.getOrDefault("answer", List.of()));
        Integer lower = Ints.tryParse(field("move"));
        if (lower != null && lower > 0 && lower < answer.size()) {
            Collections.swap(answer, lower - 1, lower);
        }
        return answer;
    }

    String backPath() {
        return field("back").isEmpty() ? "" : LocalPath.orHome(field("back"));
    }

    /** The browser keeps its nonce until a reply arrives: the same form sent again is then the same attempt. */
    Submission submission() {
        String key = field("nonce").isEmpty()
                ? null
                : Hashing.murmur3_128().hashString(fields.toString(), UTF_8).toString();
        return new Submission(
                answer(),
                fields.getFirst("variant"),
                field("hinted").equals("true"),
                field("intent").equals("reveal"),
                Ints.tryParse(field("round")),
                key);
    }

    private String field(String name) {
        return Objects.requireNonNullElse(fields.getFirst(name), "");
    }
}
