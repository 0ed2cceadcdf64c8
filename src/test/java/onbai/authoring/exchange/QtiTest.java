package onbai.authoring.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Remark;
import onbai.core.course.Item;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files here have the shape of Canvas's exports. */
class QtiTest {
    private static final String TYPED = "<response_str ident='response1'><render_fib/></response_str>";

    @TempDir
    Path temp;

    private static String text(String html) {
        return "<material><mattext texttype='text/html'>" + Html.escape(html) + "</mattext></material>";
    }

    private static String field(String label, String entry) {
        return "<qtimetadatafield><fieldlabel>%s</fieldlabel><fieldentry>%s</fieldentry></qtimetadatafield>"
                .formatted(label, entry);
    }

    private static String item(String type, String prompt, String responses, String rest) {
        return "<item ident='%s'><itemmetadata>%s</itemmetadata><presentation>%s</presentation>%s</item>"
                .formatted(
                        type,
                        field("question_type", type + "_question") + field("points_possible", "2.0"),
                        text(prompt) + responses,
                        rest);
    }

    /** An option's text is its ident too. */
    private static String list(String ident, String... options) {
        return Stream.of(options)
                .map(option -> "<response_label ident='" + option + "'>" + text(option) + "</response_label>")
                .collect(joining(
                        "",
                        "<response_lid ident='response_" + ident + "'>" + text(ident) + "<render_choice>",
                        "</render_choice></response_lid>"));
    }

    private static String is(String ident, String value) {
        return "<varequal respident='response_" + ident + "'>" + value + "</varequal>";
    }

    private static String scores(int score, String tests) {
        return "<respcondition><conditionvar>" + tests + "</conditionvar><setvar>" + score
                + "</setvar></respcondition>";
    }

    private static String quiz(String items) {
        return "<questestinterop xmlns='http://www.imsglobal.org/xsd/ims_qtiasiv1p2'><assessment ident='q' title='Quiz'><section>"
                + items + "</section></assessment></questestinterop>";
    }

    private Imported one(String type, String prompt, String responses, String rest) throws IOException {
        return Imported.of(temp, "quiz.xml", quiz(item(type, prompt, responses, rest)));
    }

    private Path zip(Map<String, String> files) throws IOException {
        Path file = temp.resolve("export.zip");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (var entry : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }

    @Test
    void aChoiceKeepsItsFeedbackAndItsPoints() throws IOException {
        String feedback = "<respcondition><conditionvar>" + is("1", "c")
                + "</conditionvar><displayfeedback linkrefid='c_fb'/></respcondition>" + "<itemfeedback ident='c_fb'>"
                + text("No") + "</itemfeedback><itemfeedback ident='general_fb'>" + text("So") + "</itemfeedback>";
        Imported quiz = one(
                "multiple_choice",
                "Which?",
                list("1", "a", "b", "c", ""),
                scores(4, is("1", "b")) + scores(1, is("1", "a")) + feedback);

        assertThat(quiz.summaries()).containsExactly("choice: Which? ¦ a ¦ +b ¦ c # No ¦ why: So");
        assertThat(Stream.of("a", "b", "c").map(quiz::score)).containsExactly(0.25, 1.0, 0.0);
        assertThat(quiz.items().get(0).attributes())
                .containsEntry("points", "2")
                .containsKey("keep-order");
    }

    @Test
    void aWrongTickCancelsARightOne() throws IOException {
        Imported quiz = one(
                "multiple_answers",
                "Which?",
                list("1", "a", "b", "c"),
                scores(100, "<and>" + is("1", "a") + "<not>" + is("1", "b") + "</not>" + is("1", "c") + "</and>"));

        assertThat(List.of(quiz.score("a", "c"), quiz.score("a"), quiz.score("a", "b", "c"), quiz.score("b")))
                .containsExactly(1.0, 0.5, 0.5, 0.0);
    }

    @Test
    void typedAnswersTakeEachKey() throws IOException {
        Imported words = one("short_answer", "Who?", TYPED, scores(100, is("1", "Ann") + is("1", "Bo")));
        Imported number = one(
                "numerical",
                "How many?",
                TYPED,
                scores(100, is("1", "0.0"))
                        + scores(
                                100,
                                "<or>" + is("1", "5") + "<and><vargte>4.5</vargte><varlte>5.5</varlte></and></or>"));

        assertThat(Stream.of("ann", "Bo", "Cy").map(words::score)).containsExactly(1.0, 1.0, 0.0);
        assertThat(Stream.of("4.5", "5.5", "5.6").map(number::score)).containsExactly(1.0, 1.0, 0.0);
        assertThat(number.draws()).containsValue("5");
        assertThat(number.warnings()).contains("left empty");
    }

    @Test
    void namedGapsStandWhereTheTextPutsThem() throws IOException {
        String lists = list("x", "red", "pink") + list("y", "Blue", "blue");
        String rules = scores(50, is("x", "red")) + scores(50, is("y", "blue"));
        Imported picked = one("multiple_dropdowns", "[y] a[0] [x]", lists, rules);
        Imported typed = one("fill_in_multiple_blanks", "[y] [x]", lists, rules);

        assertThat(picked.items().get(0).prompt().text()).isEqualTo("_____ a[0] _____");
        assertThat(List.of(picked.score("blue", "red"), picked.score("Blue", "pink")))
                .containsExactly(1.0, 0.0);
        assertThat(List.of(typed.score("BLUE", "pink"), typed.score("red", "red")))
                .containsExactly(1.0, 0.5);
    }

    @Test
    void matchesAndCategoriesArePairs() throws IOException {
        String rows = list("a", "1", "2", "3") + list("b", "1", "2", "3");
        Imported match = one("matching", "Pair", rows, scores(50, is("a", "2")) + scores(50, is("b", "1")));
        Imported sorted =
                one("categorization", "Sort", rows, scores(50, is("a", "1") + is("a", "3")) + scores(50, is("b", "2")));

        assertThat(match.summaries()).containsExactly("match: Pair ¦ a = 2 ¦ b = 1");
        assertThat(match.warnings()).contains("matches nothing");
        assertThat(sorted.items().get(0).options())
                .extracting(pair -> pair.label().text())
                .containsExactly("1", "2", "3");
        assertThat(sorted.score("a", "b", "a")).isEqualTo(1);
    }

    @Test
    void anOrderFollowsItsKey() throws IOException {
        assertThat(one(
                                "ordering",
                                "Sort",
                                list("1", "a", "b", "c"),
                                scores(100, is("1", "c") + is("1", "a") + is("1", "b")))
                        .summaries())
                .containsExactly("order: Sort ¦ c ¦ a ¦ b");
    }

    @Test
    void aFormulaQuestionAsksTheSetsThatCanvasMade() throws IOException {
        String set = "<var_set><var name='x'>%d</var><var name='answer'>%d</var><answer>%s</answer></var_set>";
        Imported quiz = one(
                "calculated",
                "[x] times [answer]?",
                TYPED,
                "<calculated><answer_tolerance>10%</answer_tolerance>" + set.formatted(2, 5, "1*10^1")
                        + set.formatted(3, 7, "21") + "</calculated>");

        assertThat(quiz.draws()).isEqualTo(Map.of("2 times 5? _____", "10", "3 times 7? _____", "21"));
        assertThat(quiz.score("10.9") + quiz.score("23")).isEqualTo(1);
        assertThat(quiz.score("11.1") + quiz.score("23.2")).isZero();
    }

    @Test
    void aCourseExportGivesEachQuestionOnce() throws IOException {
        String prompt = "<img src=\"%24IMS-CC-FILEBASE%24/My%20files/a.png?canvas_download=1\">"
                + "<img class=\"equation_image\" src=\"/equation_images/x\" data-equation-content=\"a &lt; b\">";
        String choice = item("multiple_choice", prompt, list("1", "a", "b"), scores(100, is("1", "a")));
        String copy = choice.replace(
                "<itemmetadata>", "<itemmetadata>" + field("assessment_question_identifierref", "banked"));
        String group =
                "<section><selection_ordering><selection><points_per_item>3</points_per_item></selection></selection_ordering>"
                        + copy + "</section>";
        Imported course = Imported.of(
                temp,
                zip(Map.of(
                        "q/assessment_qti.xml",
                        quiz(choice),
                        "q/assessment_meta.xml",
                        "<quiz identifier='q'><description>Read this.</description><shuffle_answers>true</shuffle_answers></quiz>",
                        "non_cc_assessments/q.xml.qti",
                        quiz(group + item("essay", "Discuss.", TYPED, "") + item("hot_spot", "Where?", "", "")),
                        "non_cc_assessments/b.xml.qti",
                        "<questestinterop><objectbank ident='b'>" + field("bank_title", "Bank")
                                + choice.replace("ident='multiple_choice'", "ident='banked'")
                                + "</objectbank></questestinterop>",
                        "web_resources/My files/a.png",
                        "picture")));
        Item item = course.items().get(0);

        assertThat(course.items()).extracting(Item::type).containsExactly("choice", "written");
        assertThat(course.report().skipped())
                .extracting(Remark::where)
                .containsExactlyInAnyOrder("Bank, question 1", "Quiz, question 3");
        assertThat(item.attributes()).isEqualTo(Map.of("points", "3"));
        assertThat(Jsoup.parse(item.prompt().html()).select(".math").text()).isEqualTo("a < b");
        assertThat(course.draft().files().values())
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent("picture"));
        assertThat(course.folder()
                        .resolve(course.draft().course().lessons().get(0).file()))
                .content()
                .contains("Read this.", "Discuss.");
        assertThat(course.warnings()).contains("A group asked some");
    }

    @Test
    void whatCannotBeReadSaysWhy() {
        Map<Map<String, String>, String> packages = Map.of(
                Map.of("item.xml", "<assessmentItem/>"), "no quiz in QTI 1.2",
                Map.of("q/q.xml", "<questestinterop>\n<item>"), "q/q.xml: Line 2",
                Map.of("../q.xml", quiz("")), "outside its own folder");

        packages.forEach((files, cause) -> assertThatThrownBy(() -> Imported.of(temp, zip(files)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause));
    }
}
