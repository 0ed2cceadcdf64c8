package onbai.authoring.exchange.bank;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Ascii;
import java.util.LinkedHashMap;
import java.util.List;

/** Something that did not carry over, with its place in the source. */
public record Remark(String where, String reason) {
    private static final int PLACES_NAMED = 3;

    /** One for each reason, since a bank may repeat one for every question. */
    public static List<Remark> byReason(List<Remark> remarks) {
        return remarks.stream().collect(groupingBy(Remark::reason, LinkedHashMap::new, toList())).values().stream()
                .map(alike -> new Remark(places(alike), alike.get(0).reason()))
                .toList();
    }

    /** As much of the source's own text as a remark quotes. */
    public static String excerpt(String text) {
        return Ascii.truncate(text, 60, "…");
    }

    private static String places(List<Remark> alike) {
        String named = alike.stream().limit(PLACES_NAMED).map(Remark::where).collect(joining(", "));
        return alike.size() > PLACES_NAMED ? named + " and " + (alike.size() - PLACES_NAMED) + " more" : named;
    }
}
