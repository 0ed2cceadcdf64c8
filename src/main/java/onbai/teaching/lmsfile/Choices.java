package onbai.teaching.lmsfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.platform.database.StoredJson;

/** How a file is to be filled. {@code byHand} gives the student of a row, by its number, where a person chose one. */
public record Choices(List<Destination> targets, Map<Long, Long> byHand) {
    static final Choices NONE = new Choices(List.of(), Map.of());

    Optional<Destination> of(Source source) {
        return targets.stream()
                .filter(target -> target.source().equals(source.key()))
                .findFirst();
    }

    boolean isComplete() {
        return !targets.isEmpty() && targets.stream().allMatch(target -> target.maximum() != null);
    }

    /** Tells a download whether these are still the choices that its preview showed. */
    String stamp() {
        return Hashing.murmur3_128().hashString(StoredJson.write(this), UTF_8).toString();
    }
}
