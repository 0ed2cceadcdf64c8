package onbai.authoring.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateExtension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Problem;
import onbai.platform.web.Language;
import org.apache.commons.io.function.Uncheck;

/**
 * The reader's messages in the interface's language. The reader knows no language and writes English, so each sentence
 * is looked up in {@code check/vi.txt}, where a line of English is followed by its translation and {@code {0}} stands
 * for any text. A sentence that is not there stays English.
 */
public final class ProblemText {
    private static final Pattern SLOT = Pattern.compile("\\{(\\d)}");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.?]) (?=[\\p{Lu}`\"])");
    private static final Pattern CODE = Pattern.compile("(?<!`)`([^`]++)`(?!`)");
    private static final List<Phrase> VIETNAMESE = load("/check/vi.txt");

    record Phrase(String english, Pattern pattern, String translation) {
        static Phrase of(String english, String translation) {
            String pattern =
                    Splitter.on(SLOT).splitToStream(english).map(Pattern::quote).collect(joining("(.*?)"));
            return new Phrase(english, Pattern.compile(pattern, Pattern.DOTALL), translation);
        }

        int ownLetters() {
            return SLOT.matcher(english).replaceAll("").length();
        }
    }

    private ProblemText() {}

    /** What the message puts between backticks is set as code. */
    @TemplateExtension
    static RawString html(Problem problem, Language language) {
        String escaped = HtmlEscapers.htmlEscaper().escape(text(problem, language));
        return new RawString(CODE.matcher(escaped).replaceAll("<code>$1</code>"));
    }

    public static String text(Problem problem, Language language) {
        return language == Language.EN ? problem.message() : translated(problem.message());
    }

    static List<Phrase> phrases() {
        return VIETNAMESE;
    }

    /** An author's text that a sentence quotes may itself look like the end of one. */
    private static String translated(String message) {
        List<String> pieces = Splitter.on(SENTENCE_END).splitToList(message);
        List<String> done = new ArrayList<>();
        for (int start = 0; start < pieces.size(); ) {
            int end = start + 1;
            Optional<String> found = find(pieces.get(start));
            while (found.isEmpty()
                    && end < Math.min(pieces.size(), start + 3)
                    && find(pieces.get(end)).isEmpty()) {
                found = find(String.join(" ", pieces.subList(start, ++end)));
            }
            done.add(found.orElse(pieces.get(start)));
            start = found.isPresent() ? end : start + 1;
        }
        return String.join(" ", done);
    }

    private static Optional<String> find(String sentence) {
        for (Phrase phrase : VIETNAMESE) {
            Matcher match = phrase.pattern().matcher(sentence);
            if (match.matches()) {
                return Optional.of(SLOT.matcher(phrase.translation()).replaceAll(slot -> {
                    String filling = match.group(Integer.parseInt(slot.group(1)) + 1);
                    return Matcher.quoteReplacement(
                            filling.contains(" ") ? find(filling).orElse(filling) : filling);
                }));
            }
        }
        return Optional.empty();
    }

    /** The most exact come first. */
    private static List<Phrase> load(String resource) {
        List<String> lines =
                Uncheck.get(() -> Resources.readLines(Resources.getResource(ProblemText.class, resource), UTF_8));
        return Lists.partition(lines.stream().filter(line -> !line.isEmpty()).toList(), 2).stream()
                .map(pair -> Phrase.of(pair.get(0), pair.get(1)))
                .sorted(Comparator.comparingInt(Phrase::ownLetters).reversed())
                .toList();
    }
}
