package onbai.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CaseFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.time.ZonedDateTime;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.course.ItemRules.Shape;
import onbai.core.grading.QuestionTypes;
import org.junit.jupiter.api.Test;

class MessagesTest {
    /** A key in a template, or one that Java hands to a refusal or a language. */
    private static final Pattern USE = Pattern.compile(
            "(?:ui:t\\(|Refusal\\(\\s*\\w+,|Refusal\\.invalid\\(|\\.text\\()\\s*['\"]([a-z]+\\.\\w+)['\"]\\s*[,)]");

    @Test
    void bothLanguagesHaveTheSameMessagesWithTheSameArguments() throws IOException {
        assertThat(argumentCounts(Language.VI)).isEqualTo(argumentCounts(Language.EN));
    }

    @Test
    void datesPutTheDayFirstAndNoWeekdayReadsAsAMonth() {
        var time = ZonedDateTime.parse("2027-01-06T09:30+07:00");
        assertThat(Language.EN.date(time.toLocalDate(), FormatStyle.LONG)).isEqualTo("6 January 2027");
        assertThat(Language.VI.time(time)).isEqualTo("09:30 Thứ Tư, 6/1/2027, GMT+7");
    }

    @Test
    void everyMessageInUseExists() throws IOException {
        Map<String, Integer> known = argumentCounts(Language.EN);
        for (Path file : files("src/main")) {
            assertThat(USE.matcher(Files.readString(file)).results().map(use -> use.group(1)))
                    .as("messages of %s", file)
                    .allMatch(known::containsKey);
        }
    }

    @Test
    void everyQuestionTypeHasALabelAndATemplate() throws IOException {
        Map<String, Integer> known = argumentCounts(Language.EN);
        QuestionTypes.RULES.shapes().forEach((type, shape) -> {
            if (shape != Shape.PLAIN && shape != Shape.CARD) {
                assertThat(known)
                        .containsKey("practice.type" + CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, type));
                assertThat(Path.of("src/main/resources/templates/items", type + ".html"))
                        .exists();
            }
        });
    }

    private static Map<String, Integer> argumentCounts(Language language) throws IOException {
        Map<String, Integer> counts = new TreeMap<>();
        for (Path file : files("src/main/resources/messages/" + language.tag())) {
            String name = file.getFileName().toString().replace(".properties", "");
            ResourceBundle bundle = ResourceBundle.getBundle("messages." + language.tag() + "." + name);
            bundle.keySet()
                    .forEach(key -> counts.put(
                            key, new MessageFormat(bundle.getString(key)).getFormatsByArgumentIndex().length));
        }
        return counts;
    }

    private static List<Path> files(String folder) throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of(folder))) {
            return tree.filter(file -> file.toString().matches(".*\\.(java|html|properties)"))
                    .toList();
        }
    }
}
