package onbai.learning.cards;

import com.google.common.base.Splitter;
import jakarta.ws.rs.DefaultValue;
import java.util.List;
import java.util.stream.Stream;
import onbai.core.grading.text.TextForms;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * Which of their cards a learner is looking at, as the address of the page keeps it.
 *
 * @param deck an id, or 0 for all
 * @param q words that must all occur
 * @param show one of {@link #STATES}, or anything else for all
 */
public record CardFilter(
        @RestQuery long deck,
        @RestQuery @DefaultValue("") String q,
        @RestQuery @DefaultValue("") String show) {

    private static final List<String> STATES = List.of("new", "due", "suspended");
    private static final int MOST_WORDS = 10;

    public List<String> states() {
        return STATES;
    }

    public String labelKey(String state) {
        return "cards.state." + state;
    }

    public String url() {
        return Stream.of(deck == 0 ? "" : "deck=" + deck, parameter("q", q), parameter("show", show))
                .filter(parameter -> !parameter.isEmpty())
                .reduce((one, other) -> one + "&" + other)
                .map(query -> "/cards?" + query)
                .orElse("/cards");
    }

    /** For {@code like}. */
    List<String> patterns() {
        return Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(TextForms.fold(CardDraft.tidy(q)))
                .limit(MOST_WORDS)
                .map(word -> "%" + word.replaceAll("[\\\\%_]", "\\\\$0") + "%")
                .toList();
    }

    private static String parameter(String name, String value) {
        return value.isEmpty() ? "" : name + "=" + LocalPath.parameter(value);
    }
}
