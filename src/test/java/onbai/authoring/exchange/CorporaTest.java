package onbai.authoring.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.grading.Verdict;
import onbai.testing.Programs;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other people's decks and banks. Keys are checked against answers that are read from the sources by other means. */
class CorporaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern INVALID = Pattern.compile("broken|error|1252");

    @TempDir
    Path temp;

    private static List<Path> files(String folder, String pattern) throws IOException {
        try (Stream<Path> walk = Files.walk(Programs.corpora().resolve(folder))) {
            List<Path> files = walk.filter(file ->
                            file.toString().matches(pattern) && !file.toString().matches(".*(LICENSE|COPYING).*"))
                    .sorted()
                    .toList();
            assertThat(files).isNotEmpty();
            return files;
        }
    }

    private Imported whole(Path file, long count) throws IOException {
        Imported imported = Imported.of(temp, file);
        assertThat(imported.skipped()).as("%s", file).isEmpty();
        assertThat(imported.report().imported() + imported.skipped().size())
                .as("%s", file)
                .isEqualTo(count);
        return imported;
    }

    @Test
    void ankiPackages() throws IOException {
        for (Path expected : files("flashcards", ".*EXPECTED.json")) {
            for (var counts : JSON.readTree(expected.toFile()).properties()) {
                Imported deck = whole(
                        expected.resolveSibling(counts.getKey()),
                        counts.getValue().path("notes").asInt());
                assertThat(deck.items()).hasSize(counts.getValue().path("cards").asInt());
                assertThat(deck.draft().files().size())
                        .isGreaterThanOrEqualTo(counts.getValue().path("media").asInt());
            }
        }
    }

    @Test
    void textDecks() throws IOException {
        for (Path file : files("flashcards", ".*\\.(csv|txt)")) {
            boolean csv = file.toString().endsWith(".csv");
            CSVFormat format = csv
                    ? CSVFormat.DEFAULT
                    : CSVFormat.TDF.builder().setCommentMarker('#').get();
            int rows =
                    CSVParser.parse(Files.readString(file), format).getRecords().size() - (csv ? 1 : 0);
            assertThat(whole(file, rows).items()).hasSize(rows);
        }
    }

    @Test
    void giftAgainstItsGrammarsParse() throws IOException {
        for (Path file : files("questions/gift-pegjs", ".*\\.gift")) {
            List<JsonNode> questions = JSON.readTree(
                            Path.of(file.toString().replace(".gift", ".json")).toFile())
                    .valueStream()
                    .filter(question -> !question.path("type").asText().equals("Category"))
                    .toList();
            Imported bank = whole(file, questions.size());
            Iterator<Item> items = bank.items().iterator();
            for (JsonNode question : questions) {
                if (question.path("type").asText().equals("Essay")) {
                    assertThat(items.next().type()).isEqualTo("written");
                } else if (!question.path("type").asText().equals("Description")) {
                    Item item = items.next();
                    assertThat(giftVerdicts(bank, item, question))
                            .as(item.source())
                            .containsOnly(Verdict.CORRECT);
                }
            }
        }
    }

    private static Stream<Verdict> giftVerdicts(Imported bank, Item item, JsonNode question) {
        JsonNode choices = question.path("choices");
        List<JsonNode> full = choices.valueStream()
                .filter(choice ->
                        choice.path("weight").asDouble(choice.path("isCorrect").asBoolean() ? 100 : 0) == 100)
                .toList();
        return switch (question.path("type").asText()) {
            case "TF" ->
                Stream.of(bank.choose(item, List.of(question.path("isTrue").asBoolean() ? "True" : "False")));
            case "Short" ->
                full.stream()
                        .map(choice ->
                                bank.grade(item, List.of(choice.at("/text/text").asText())));
            case "Matching" ->
                Stream.of(bank.choose(
                        item,
                        question.path("matchPairs")
                                .valueStream()
                                .filter(pair ->
                                        !pair.at("/subquestion/text").asText().isEmpty())
                                .map(pair -> pair.path("subanswer").asText())
                                .toList()));
            case "Numerical" ->
                (choices.isArray() ? full.stream().map(choice -> choice.path("text")) : Stream.of(choices))
                        .map(key -> key.has("numberHigh")
                                ? key.path("numberHigh").asDouble()
                                : key.path("number").asDouble()
                                        + key.path("range").asDouble())
                        .map(edge -> bank.grade(item, List.of(String.format(Locale.ROOT, "%.8f", edge))));
            default -> {
                Function<JsonNode, String> label =
                        choice -> Jsoup.parse(choice.at("/text/text").asText()).text();
                // As in Moodle, each of several options with the full mark is right by itself.
                yield full.isEmpty()
                        ? Stream.of(bank.choose(
                                item,
                                choices.valueStream()
                                        .filter(choice -> choice.path("weight").asDouble() > 0)
                                        .map(label)
                                        .toList()))
                        : full.stream().map(choice -> bank.choose(item, List.of(label.apply(choice))));
            }
        };
    }

    @Test
    void moodleXmlAgainstItsOwnAnswers() throws IOException {
        for (Path file : files("questions", ".*\\.xml")) {
            if (!INVALID.matcher(file.getFileName().toString()).find()) {
                List<Element> questions =
                        Jsoup.parse(Files.readString(file), Parser.xmlParser()).select("question:not([type=category])");
                Imported bank = whole(file, questions.size());
                List<Element> asked = questions.stream()
                        .filter(question -> !question.is("[type=description]"))
                        .toList();
                if (file.endsWith("multianswer-all-types.xml")) {
                    assertThat(bank.items()).hasSize(1);
                    String key =
                            "50 B.C.|Obelix|Australia|Latin|a Menhir|59|✗|✗|✓|✓|✓|✗|✓|✗|✓|✓|✓|✗|✓|✗|✓|✓|32|212|1701|Fahrenheit|H2O|Whiskey";
                    assertThat(bank.score(key.split("\\|", -1))).isEqualTo(1);
                    assertThat(bank.score(key.replace("1701", "1750").split("\\|", -1)))
                            .isCloseTo((15 + 0.99) / 18, within(0.001));
                    continue;
                }
                assertThat(bank.items()).as("%s", file).hasSameSizeAs(asked);
                for (int i = 0; i < asked.size(); i++) {
                    Item item = bank.items().get(i);
                    if (asked.get(i).is("[type=essay]")) {
                        assertThat(item.type()).isEqualTo("written");
                        continue;
                    }
                    assertThat(xmlVerdict(bank, item, asked.get(i)))
                            .as(item.source())
                            .isEqualTo(Verdict.CORRECT);
                    for (Element wrong :
                            asked.get(i).select(":root[type=multichoice] > answer[fraction~=^[-0]] > text")) {
                        assertThat(bank.score(
                                        item,
                                        List.of(Jsoup.parse(wrong.wholeText()).text())))
                                .as(item.source())
                                .isZero();
                    }
                }
            }
        }
    }

    private static Verdict xmlVerdict(Imported bank, Item item, Element question) {
        String prompt = question.selectFirst("questiontext > text").wholeText();
        Function<String, List<String>> texts = query -> question.select(query).stream()
                .map(text -> Jsoup.parse(text.wholeText()).text())
                .toList();
        Function<String, Stream<String>> found =
                regex -> Pattern.compile(regex).matcher(prompt).results().map(gap -> gap.group(1));
        return switch (question.attr("type")) {
            case "cloze" ->
                bank.grade(
                        item,
                        found.apply("\\{1:[A-Z]+:(?:[^}]*?~)??(?:=|%100%)([^#~}]*)")
                                .map(key -> Jsoup.parse(key).text())
                                .toList());
            case "gapselect" ->
                bank.grade(
                        item,
                        found.apply("\\[\\[(\\d)]]")
                                .map(place -> texts.apply("selectoption > text").get(Integer.parseInt(place) - 1))
                                .toList());
            case "shortanswer", "numerical" -> bank.grade(item, texts.apply("answer[fraction=100] > text"));
            case "matching" -> bank.choose(item, texts.apply("subquestion:has(> text:matches(.)) > answer > text"));
            case "ordering" -> bank.choose(item, texts.apply("answer > text"));
            case "truefalse" ->
                bank.choose(
                        item, List.of(texts.apply("answer[fraction=100] > text").contains("true") ? "True" : "False"));
            default -> bank.choose(item, texts.apply("answer[fraction~=^[1-9]] > text"));
        };
    }

    @ParameterizedTest
    @CsvSource({
        "aiken/questions.aiken.txt, 2",
        "gift/examples.txt, 43",
        "gift/questions.gift.txt, 9",
        "gift/questions_in_category.gift.txt, 4",
        "multianswer/questions.multianswer.txt, 1",
        "ordering/testexport.gift.txt, 1",
        "ordering/testimport.gift.txt, 1"
    })
    void moodlesTextSamples(String file, int questions) throws IOException {
        Imported bank =
                whole(Programs.corpora().resolve("questions/moodle-samples").resolve(file), questions);

        assertThat(bank.items()).hasSize(bank.report().imported());
    }

    @Test
    void theRustBook() throws IOException {
        Imported book = whole(Programs.corpora().resolve("courses/mdbook-rust-book"), 222);
        Map<String, Item> items = book.items().stream().collect(Collectors.toMap(Item::id, item -> item));
        assertThat(items).hasSize(222);
        for (Path quiz : files("courses/mdbook-rust-book/quizzes", ".*\\.toml")) {
            for (JsonNode question : new TomlMapper().readTree(quiz.toFile()).path("questions")) {
                Item item = items.get(question.path("id").asText());
                JsonNode answer = question.path("answer");
                if (item.type().equals("blank")) {
                    String typed = answer.path(answer.has("stdout") ? "stdout" : "answer")
                            .asText();
                    assertThat(book.grade(item, List.of(typed)))
                            .as(item.source())
                            .isEqualTo(Verdict.CORRECT);
                } else if (answer.has("doesCompile")) {
                    String label = answer.path("doesCompile").asBoolean() ? "It compiles" : "It does not compile";
                    assertThat(book.choose(item, List.of(label))).isEqualTo(Verdict.CORRECT);
                } else {
                    JsonNode right = answer.path("answer");
                    assertThat(item.options().stream()
                                    .filter(Item.Option::marked)
                                    .map(option -> gist(option.label().markdown())))
                            .containsExactlyInAnyOrderElementsOf(
                                    (right.isArray() ? right.valueStream() : Stream.of(right))
                                            .map(label -> gist(label.asText()))
                                            .toList());
                }
            }
        }
    }

    private static String gist(String markdown) {
        return Imported.squeeze(markdown.replaceAll("```.*|\\\\", ""));
    }
}
