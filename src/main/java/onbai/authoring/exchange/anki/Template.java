package onbai.authoring.exchange.anki;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Text;

/** One side of a card: HTML with {@code {{filter:Field}}} and the sections {@code {{#Field}}} and {@code {{^Field}}}. */
final class Template {
    private static final Pattern TAG = Pattern.compile("\\{\\{\\s*+([#^/]?)([^{}]*+)}}");

    /** A tag, and the HTML that follows it. */
    private record Piece(String sign, String name, List<String> filters, String html) {}

    interface Fields {
        /** The filters come in the order in which they apply. */
        String value(String name, List<String> filters);
    }

    private final String opening;
    private final List<Piece> pieces = new ArrayList<>();

    Template(String source) {
        List<MatchResult> tags = TAG.matcher(source).results().toList();
        opening = tags.isEmpty() ? source : source.substring(0, tags.get(0).start());
        for (int i = 0; i < tags.size(); i++) {
            MatchResult tag = tags.get(i);
            List<String> words = Lists.reverse(Splitter.on(':').trimResults().splitToList(tag.group(2)));
            int end = i + 1 < tags.size() ? tags.get(i + 1).start() : source.length();
            pieces.add(new Piece(
                    tag.group(1), words.get(0), words.subList(1, words.size()), source.substring(tag.end(), end)));
        }
    }

    String render(Fields fields) {
        var html = new StringBuilder(opening);
        int hiddenSections = 0;
        for (Piece piece : pieces) {
            if (piece.sign().equals("/")) {
                hiddenSections = Math.max(0, hiddenSections - 1);
            } else if (!piece.sign().isEmpty()) {
                boolean empty = Text.html(fields.value(piece.name(), List.of()), Media.NONE)
                        .isEmpty();
                hiddenSections += hiddenSections > 0 || empty == piece.sign().equals("#") ? 1 : 0;
            } else if (hiddenSections == 0) {
                html.append(fields.value(piece.name(), piece.filters()));
            }
            Text.requireShort(html.append(hiddenSections == 0 ? piece.html() : ""));
        }
        return html.toString();
    }
}
