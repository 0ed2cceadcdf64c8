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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Remark;
import onbai.core.course.Item;
import onbai.core.grading.Verdict;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoodleFormatsTest {
    @TempDir
    Path temp;

    private Imported xml(String type, String prompt, String rest) throws IOException {
        return Imported.of(temp, "bank.xml", """
                <quiz><question type="%s">
                  <questiontext format="html"><text><![CDATA[%s]]></text></questiontext>%s
                </question></quiz>""".formatted(type, prompt, rest));
    }

    @Test
    void warnsOfABankWhoseUnshuffledChoicesStartWithTheRightOption() throws IOException {
        StringBuilder bank = new StringBuilder("<quiz>");
        for (int i = 0; i < 12; i++) {
            bank.append("""
                    <question type="multichoice"><questiontext><text>Rock %d?</text></questiontext>
                    <answer fraction="%d"><text>Basalt</text></answer>
                    <answer fraction="%d"><text>Chalk</text></answer>
                    <answer fraction="0"><text>Slate</text></answer></question>
                    """.formatted(i, i < 10 ? 100 : 0, i < 10 ? 0 : 100));
        }

        assertThat(Imported.of(temp, "rocks.xml", bank + "</quiz>").report().warnings())
                .extracting(warning -> warning.where())
                .containsExactly("10 of 12 unshuffled choices");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\(\\)Expand $(a + b)^2$. | 1
            \\(\\)Is $5 less than $8? | 0
            Expand $(a + b)^2$.       | 0
            """)
    void anEmptyFormulaShowsAsNothingAndMakesSingleDollarsFormulas(String prompt, int formulas) throws IOException {
        var shown = Jsoup.parse(xml("essay", prompt, "").items().get(0).prompt().html());

        assertThat(shown.text()).doesNotContain("\\(");
        assertThat(shown.select(".math")).hasSize(formulas);
    }

    @Test
    void giftHasEveryKind() throws IOException {
        Imported bank = Imported.of(temp, "bank.txt", """
                // A comment
                $CATEGORY: $course$/top/Web

                ::port::HTTP uses port {#80:1}.

                Redis is {=fast =quick =%50%ok} and small.

                Is 1 \\= 1? {T#Look again#Yes####Always}

                Pick two{
                ~%50%a

                ~%50%b#Good
                ~%-100%c}

                Pair{=a -> 1 =b -> 2 = -> 3}

                Sort{>3
                x
                y
                z}

                Discuss.{}

                Broken {=a

                Last?{~no =yes}
                """);

        assertThat(bank.summaries())
                .containsExactly(
                        "number: HTTP uses port _____. ¦ 80 ± 1",
                        "blank: Redis is _____ and small. ¦ fast|quick|50%: ok",
                        "choice: Is 1 = 1? ¦ +True # Yes ¦ False # Look again ¦ why: Always",
                        "choice: Pick two ¦ +a ¦ +b # Good ¦ c",
                        "match: Pair ¦ a = 1 ¦ b = 2",
                        "order: Sort ¦ x ¦ y ¦ z",
                        "written: Discuss.",
                        "choice: Last? ¦ no ¦ +yes");
        assertThat(bank.report().skipped()).extracting(Remark::where).containsExactly("line 25");
        assertThat(bank.warnings()).contains("matches nothing");
        assertThat(bank.draft().course().title()).isEqualTo("Web");
    }

    @Test
    void numbersAreWrittenAsTheCoursesLanguageReadsThem() throws IOException {
        Path file = Files.writeString(temp.resolve("a.gift"), "Pi? {#3.141..3.143}");
        Imported bank = Imported.of(temp, new Input(file, UTF_8, null), Map.of("lang", "vi"));

        assertThat(bank.grade(bank.items().get(0), List.of("3,141"))).isEqualTo(Verdict.CORRECT);
        assertThat(bank.grade(bank.items().get(0), List.of("3142"))).isEqualTo(Verdict.WRONG);
    }

    @Test
    void anIdOutlastsEditsAndTellsNoKey() throws IOException {
        List<String> before = Imported.of(temp, "a.gift", "::ttl::Old?{=a}\n\n::Q1::Which?{=a ~b}\n\nIt is {=x}.")
                .ids();
        List<String> after = Imported.of(
                        temp, "a.gift", "::Q1::New?{T}\n\n::ttl::Mended?{=b}\n\n::Q2::Which?{=b ~a}\n\nIt is {=y}.")
                .ids();

        assertThat(after.subList(1, 4)).isEqualTo(before);
    }

    @Test
    void aikenSkipsOnlyItsBrokenQuestions() throws IOException {
        Imported bank = Imported.of(
                temp,
                "bank.txt",
                "Is <b> bold?\na. Yes\nb. No\nAnswer: a\nLost?\nA) x\nB) y\nANSWER: C\n\nNext?\n\nA) x\n\nB) y\n\nANSWER: B");

        assertThat(bank.summaries()).containsExactly("choice: Is <b> bold? ¦ +Yes ¦ No", "choice: Next? ¦ x ¦ +y");
        assertThat(bank.skipped()).containsExactly("line 5: \"ANSWER: C\" names none of its options.");
    }

    @Test
    void eachEmbeddedAnswerKeepsItsKindAndItsMarks() throws IOException {
        Imported bank =
                xml("cloze", "{1:SA:=a\\}~%50%b} {:MC:y~=x#Yes~%50%z} {4:NM:=1,5:0.1~%25%1.5:1} {2:SAC:=Q~q}", "");

        assertThat(bank.items())
                .singleElement()
                .satisfies(item -> assertThat(item.attributes()).containsEntry("points", "8"));
        assertThat(bank.score("A}", "x", "1.6", "Q")).isEqualTo(1);
        assertThat(bank.score("b", "z", "2", "q")).isEqualTo(2 / 8.0);
        assertThat(bank.score("c", "y", "3", "q")).isZero();
    }

    @Test
    void optionsThatADropDownCannotShowAreLettered() throws IOException {
        Imported bank = xml("cloze", "{1:MC:\\(\\pi\\)~=\\(\\sqrt 2\\)} and {1:MC:=<u>a</u>b~a<u>b</u>}", "");

        assertThat(bank.items().get(0).prompt().text()).isEqualTo("_____ and _____ A. \\pi B. \\sqrt 2 C. ab D. ab");
        assertThat(List.of(bank.score("B", "C"), bank.score("A", "D"))).containsExactly(1.0, 0.0);
    }

    @Test
    void aMultipleResponseIsAChoiceOrAYesAndNoForEachOption() throws IOException {
        Imported alone = xml("cloze", "Which? {1:MR:=m~n~=o}", "");
        Imported among = xml("cloze", "{1:MR:=m~n} {1:SA:=x}", "");

        assertThat(List.of(alone.score("m", "o"), alone.score("m", "n", "o"), alone.score("n")))
                .containsExactly(1.0, 0.5, 0.0);
        assertThat(List.of(among.score("✓", "✗", "x"), among.score("✓", "✓", "y")))
                .containsExactly(1.0, 0.25);
        assertThat(among.warnings()).contains("yes or no");
    }

    @Test
    void gapsKeepTheirBarsInATableAndTheirQuotesApart() throws IOException {
        Imported bank = xml(
                "cloze",
                "<table><tr><th>x</th></tr><tr><td>{1:MC:a|b~=text: c} {1:SA:=d~=e}</td></tr></table> {1:MC:=it’s~it's}",
                "");

        assertThat(Jsoup.parse(bank.items().get(0).prompt().html()).select("td").html())
                .contains(Item.blankSlot(0), Item.blankSlot(1));
        assertThat(List.of(bank.score("text: c", "e", "A"), bank.score("a|b", "f", "B")))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void marksAndFormulasAreWrittenAsALessonTakesThem() throws IOException {
        Item item = Imported.of(temp, "a.xml", """
<question type="shortanswer"><questiontext format="markdown"><text>x$$a$$2 `$$b$$`</text></questiontext>
<defaultgrade>0.333333333333</defaultgrade>%s</question>""".formatted(answers("100 c")))
                .items()
                .get(0);

        assertThat(Jsoup.parse(item.prompt().html()).select(".math, code").eachText())
                .containsExactly("a", "$$b$$");
        assertThat(item.attributes()).containsEntry("points", "0.3333333");
    }

    @Test
    void missingWordsOfferTheirOwnGroup() throws IOException {
        String word = "<selectoption><text>%s</text><group>%d</group></selectoption>";
        Imported bank = xml(
                "gapselect",
                "[[2]] [[3]]",
                word.formatted("a", 1) + word.formatted("b", 1) + word.formatted("c", 2) + word.formatted("d", 2));

        assertThat(List.of(bank.score("b", "c"), bank.score("a", "d"))).containsExactly(1.0, 0.0);
        assertThat(bank.grade(bank.items().get(0), List.of("c", "c"))).isEqualTo(Verdict.UNREADABLE);
    }

    @Test
    void aChoiceKeepsItsCreditsItsMarksAndItsOrder() throws IOException {
        Imported single = xml(
                "multichoice",
                "Which?",
                "<defaultgrade>2.5000000</defaultgrade>" + answers("100 a", "100 b", "50 c", "-25 d"));
        Imported several = xml(
                "multichoice",
                "Which?",
                "<single>false</single><shuffleanswers>1</shuffleanswers>" + answers("75 a", "25 b", "-25 c", "0 d"));

        assertThat(Stream.of("a", "b", "c", "d").map(single::score)).containsExactly(1.0, 1.0, 0.5, 0.0);
        assertThat(single.items().get(0).attributes())
                .containsEntry("points", "2.5")
                .containsKey("keep-order");
        assertThat(single.warnings()).contains("took marks away");
        assertThat(List.of(
                        several.score("a", "b"),
                        several.score("a"),
                        several.score("a", "c"),
                        several.score("a", "b", "d")))
                .containsExactly(1.0, 0.75, 0.5, 0.5);
        assertThat(several.items().get(0).attributes()).doesNotContainKeys("points", "keep-order");
        assertThat(several.warnings()).contains("no cost of its own");
    }

    @Test
    void aListedWrongAnswerIsNoSlip() throws IOException {
        Path file = Files.writeString(temp.resolve("a.gift"), "Ghost? {=mà =%0%ma =%0%MÀ =%50%*}");
        Imported bank = Imported.of(temp, new Input(file, UTF_8, null), Map.of("lang", "vi"));

        assertThat(Stream.of("mà", "ma", "x").map(bank::score)).containsExactly(1.0, 0.0, 0.0);
        assertThat(bank.warnings()).contains("only in form", "Any answer at all");
    }

    @Test
    void aCalculatedQuestionDrawsItsRowsWhole() throws IOException {
        Imported bank = xml(
                "calculated",
                "Legs {a} and {side e}, or {={a}*2}?",
                """
<answer fraction="100"><text>sqrt(pow({a}, 2) + {side e}**2)</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype></answer>
<answer fraction="50"><text>max({a}, 1, 2) + {side e}</text><tolerance>0.5</tolerance><tolerancetype>2</tolerancetype></answer>
""" + dataset("a", "3", "5", "8") + dataset("side e", "4", "12", "15"));
        List<Integer> legs = Pattern.compile("\\d+")
                .matcher(bank.showing(bank.items().get(0))
                        .fill(bank.items().get(0).prompt().text()))
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        double third = Math.hypot(legs.get(0), legs.get(1));

        assertThat(bank.draws())
                .isEqualTo(Map.of(
                        "Legs 3 and 4, or 6? _____",
                        "5",
                        "Legs 5 and 12, or 10? _____",
                        "13",
                        "Legs 8 and 15, or 16? _____",
                        "17"));
        assertThat(Stream.of(third * 1.009, third * 1.011, legs.get(0) + legs.get(1) + 0.4)
                        .map(number -> bank.score(number.toString())))
                .containsExactly(1.0, 0.0, 0.5);
    }

    @Test
    void calculatedOptionsAreRoundedAsTheyAsk() throws IOException {
        String answer =
                "<answer fraction='%d'><text>{=%s} m</text><correctanswerformat>%d</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>";
        Imported bank = xml(
                "calculatedmulti",
                "A third of {e}?",
                answer.formatted(100, "{e}/3", 1) + answer.formatted(0, "{e}*pi()", 2) + dataset("e", "100"));

        assertThat(List.of(bank.score("33.33 m"), bank.score("310 m"))).containsExactly(1.0, 0.0);
    }

    @Test
    void aFormulaThatWouldMeanSomethingElseIsSkipped() throws IOException {
        assertThat(xml("calculated", "{a}", answers("100 {a}^2") + dataset("a", "3"))
                        .skipped())
                .containsExactly("question 1: Its formula \"{a}^2\" has no equivalent.");
        assertThat(xml("calculated", "{a}", answers("100 {b}") + dataset("a", "3"))
                        .skipped())
                .containsExactly("question 1: Its wildcard {b} has no dataset.");
    }

    /** Each as its percentage, a space and its text. */
    private static String answers(String... answers) {
        return Stream.of(answers)
                .map(answer -> answer.replaceFirst("(.*?) (.*)", "<answer fraction='$1'><text>$2</text></answer>"))
                .collect(joining());
    }

    private static String dataset(String name, String... values) {
        return Stream.of(values)
                .map(value -> "<dataset_item><value>" + value + "</value></dataset_item>")
                .collect(joining(
                        "", "<dataset_definition><name><text>" + name + "</text></name>", "</dataset_definition>"));
    }

    @Test
    void picturesOfOneNameStayApart() throws IOException {
        String answer =
                "<answer fraction='%d' format='html'><text>&lt;img src='@@PLUGINFILE@@/a%%20b.png'></text><file name='a b.png' path='/'>%s</file></answer>";
        Imported bank = xml("multichoice", "Which?", answer.formatted(100, "AQ==") + answer.formatted(0, "Ag=="));

        assertThat(bank.items().get(0).options())
                .flatExtracting(option -> option.label().files())
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void anAttachedNotebookBecomesNoLesson() throws IOException {
        String answers = """
                <answer fraction='100' format='html'><text>&lt;a href='@@PLUGINFILE@@/a.ipynb'>This&lt;/a></text>
                  <file name='a.ipynb' path='/'>e30=</file></answer>
                <answer fraction='0'><text>None</text></answer>""";

        assertThat(xml("multichoice", "Which?", answers).draft().course().lessons())
                .hasSize(1);
    }

    @Test
    void aUnitFollowsItsBlank() throws IOException {
        Imported bank = xml(
                "numerical",
                "How long?",
                "<answer fraction='100'><text>2</text><tolerance>0</tolerance></answer><units><unit><unit_name>ms</unit_name></unit></units>");

        assertThat(bank.grade(bank.items().get(0), List.of("0.002 s"))).isEqualTo(Verdict.CORRECT);
        assertThat(xml("ddmarker", "Where?", "").skipped())
                .containsExactly("question 1: The question type \"ddmarker\" has no equivalent.");
    }

    @Test
    void externalEntitiesAreRefused() throws IOException {
        Path secret = Files.writeString(temp.resolve("secret.txt"), "secret");
        String xml = "<!DOCTYPE quiz [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><quiz>&e;</quiz>";

        assertThatThrownBy(() -> Imported.of(temp, "bank.xml", xml))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("Line 1: A DOCTYPE is refused");
    }

    @ParameterizedTest
    @CsvSource({
        "en, 6.02e23, 6.02e23",
        "en, 1.6e-19, 1.6e-19",
        "en, 1.000, 1",
        "en, 86400, 86400",
        "en, -0.125, -0.125",
        "vi, 1.125, '1,125'",
        "vi, 12.345, '12,345'",
        "vi, 1.5e-20, '1,5e-20'"
    })
    void aNumberIsTheSameWrittenOrDrawnInEitherLanguage(String lang, String key, String typed) throws IOException {
        String question =
                "<question type='%s'><questiontext><text>What?</text></questiontext><answer fraction='100'><text>%s</text><tolerance>%s</tolerance></answer>%s</question>";
        String both = question.formatted("numerical", key, "0", "")
                + question.formatted("calculated", "{m}", "0.01125", dataset("m", key, key));
        Imported bank = Imported.of(
                temp,
                new Input(Files.writeString(temp.resolve("a.xml"), "<quiz>" + both + "</quiz>"), UTF_8, null),
                Map.of("lang", lang));

        assertThat(bank.skipped()).isEmpty();
        assertThat(bank.items()).map(item -> bank.score(item, List.of(typed))).containsExactly(1.0, 1.0);
        assertThat(bank.items()).map(item -> bank.score(item, List.of("0"))).containsExactly(0.0, 0.0);
    }
}
