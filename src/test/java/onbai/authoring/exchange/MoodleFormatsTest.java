package onbai.authoring.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Remark;
import onbai.core.grading.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
                        "blank: Redis is _____ and small. ¦ fast|quick",
                        "choice: Is 1 = 1? ¦ +True # Yes ¦ False # Look again ¦ why: Always",
                        "choice: Pick two ¦ +a ¦ +b # Good ¦ c",
                        "match: Pair ¦ a = 1 ¦ b = 2",
                        "order: Sort ¦ x ¦ y ¦ z",
                        "choice: Last? ¦ no ¦ +yes");
        assertThat(bank.report().skipped()).extracting(Remark::where).containsExactly("line 23", "line 25");
        assertThat(bank.warnings()).contains("part of the mark", "matches nothing");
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
    void embeddedAnswersSplitByKind() throws IOException {
        Imported bank =
                xml("cloze", "{1:SA:=a\\}~%100%b} {:MC:y~=x#Yes} {2:NM:=1,5:0.1} {1:SAC:=Q} {1:MR:=m~n~=o}", "");

        assertThat(bank.summaries())
                .containsExactly(
                        "blank: _____ _____ (x / y) … … … ¦ a}|b ¦ x ¦ why: x: Yes",
                        "number: … … _____ … … ¦ 1.5 ± 0.1",
                        "blank: … … … _____ … ¦ Q",
                        "choice: … … … … _____ ¦ +m ¦ n ¦ +o");
        assertThat(bank.grade(bank.items().get(2), List.of("q"))).isEqualTo(Verdict.WRONG);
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
    void aUnitFollowsItsBlank() throws IOException {
        Imported bank = xml(
                "numerical",
                "How long?",
                "<answer fraction='100'><text>2</text><tolerance>0</tolerance></answer><units><unit><unit_name>ms</unit_name></unit></units>");

        assertThat(bank.grade(bank.items().get(0), List.of("0.002 s"))).isEqualTo(Verdict.CORRECT);
        assertThat(xml("calculated", "{a}", "").skipped())
                .containsExactly("question 1: The question type \"calculated\" has no equivalent.");
    }

    @Test
    void externalEntitiesAreRefused() throws IOException {
        Path secret = Files.writeString(temp.resolve("secret.txt"), "secret");
        String xml = "<!DOCTYPE quiz [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><quiz>&e;</quiz>";

        assertThatThrownBy(() -> Imported.of(temp, "bank.xml", xml))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("Line 1: A DOCTYPE is refused");
    }
}
