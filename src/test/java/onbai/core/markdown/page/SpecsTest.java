package onbai.core.markdown.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import onbai.testing.Programs;
import org.jsoup.Jsoup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How many of the specifications' examples the dialect renders as they show, before sanitising. */
class SpecsTest {
    @ParameterizedTest
    @CsvSource({"commonmark/spec.json, 589", "gfm/gfm-spec-extensions.json, 15", "gfm/cmark-gfm-extensions.json, 13"})
    void holdsThePassRateInTheManual(String file, int passing) throws IOException {
        JsonNode examples = new ObjectMapper()
                .readTree(Programs.corpora().resolve("specs/" + file).toFile());
        List<String> failing = new ArrayList<>();
        for (JsonNode example : examples) {
            String html = Grammar.html(Grammar.parse(example.get("markdown").asText()));
            if (!normal(html).equals(normal(example.get("html").asText()))) {
                failing.add(
                        example.get("example") + " " + example.get("section").asText());
            }
        }
        assertThat(examples.size() - failing.size()).as("failing: %s", failing).isEqualTo(passing);
    }

    /** Blind to our marks, to how entities are spelt, and to white space between blocks. */
    private static String normal(String html) {
        String unmarked =
                html.replaceAll(" " + Marks.OFFSET + "=\"[0-9]+\"", "").replace(Marks.SECRET + "-", "");
        return Jsoup.parseBodyFragment(unmarked).body().html();
    }
}
