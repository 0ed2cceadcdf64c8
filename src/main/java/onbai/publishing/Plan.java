package onbai.publishing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What publishing a draft does.
 *
 * @param unchanged the same files are already on the site
 * @param changes the public ids of the items, by what happens to them
 */
public record Plan(String course, int lessons, boolean unchanged, Map<Change, List<String>> changes) {
    private static final int IDS_SHOWN = 8;

    public enum Change {
        NEW,
        RESTORED,
        REWORDED,
        REKEYED,
        MOVED,
        RETIRED
    }

    public List<String> items(Change change) {
        return changes.getOrDefault(change, List.of());
    }

    public List<String> lines() {
        if (unchanged) {
            return List.of(course + ": unchanged");
        }
        List<String> lines =
                new ArrayList<>(List.of(course + ": " + lessons + (lessons == 1 ? " lesson" : " lessons")));
        changes.forEach((change, ids) -> lines.add("  %d %s: %s%s"
                .formatted(
                        ids.size(),
                        change.name().toLowerCase(Locale.ROOT),
                        String.join(", ", ids.subList(0, Math.min(ids.size(), IDS_SHOWN))),
                        ids.size() > IDS_SHOWN ? ", …" : "")));
        return lines;
    }
}
