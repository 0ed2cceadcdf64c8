package onbai.authoring.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.core.course.Item;
import onbai.testing.Zips;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApkgTest {
    @TempDir
    Path temp;

    private Imported imported(Packages deck) throws Exception {
        return Imported.of(temp, deck.write(temp));
    }

    private static Packages cloze() {
        return new Packages().type(true, List.of("Text", "Extra"), "{{cloze:Text}}", "{{cloze:Text}}<br>{{Extra}}");
    }

    @Test
    void templatesMakeSiblingCards() throws Exception {
        Imported deck = imported(new Packages()
                .type(
                        false,
                        List.of("Word", "Meaning", "Note"),
                        "{{kanji:Word}}{{^Note}}?{{/Note}}",
                        "{{FrontSide}}<hr id=answer>{{kana:Word}}{{#Note}} ({{text:Note}}){{/Note}}",
                        "{{Meaning}} {{type:Word}}",
                        "{{Meaning}} <hr id=answer>{{furigana:Word}}")
                .note("a", 2, "猫[ねこ]", "cat", "<b>pet</b>")
                .note("b", 1, "犬[いぬ]", "dog", "<br>"));

        assertThat(deck.summaries())
                .containsExactly("card: 猫 ¦ back: ねこ (pet)", "card: cat ¦ back: 猫ねこ", "card: 犬? ¦ back: いぬ");
        assertThat(deck.items().get(1).field("back").html()).contains("<ruby>猫<rt>ねこ</rt></ruby>");
        assertThat(deck.items())
                .extracting(item -> item.attributes().get("note"))
                .containsExactly("a", "a", null);
        assertThat(deck.report().imported()).isEqualTo(2);
    }

    @Test
    void eachClozeNumberIsABlank() throws Exception {
        Imported deck = imported(
                cloze().note("a", 3, "{{c1::Hà {{c3::Nội}}::city}} is in {{c2,3::<b>Vietnam</b>}}", "Since 1010"));

        assertThat(deck.summaries())
                .containsExactly(
                        "blank: _____ (city) is in Vietnam ¦ Hà Nội ¦ why: Since 1010",
                        "blank: Hà Nội is in _____ ¦ Vietnam ¦ why: Since 1010",
                        "blank: Hà _____ is in _____ ¦ Nội ¦ Vietnam ¦ why: Since 1010");
    }

    @Test
    void aDeletionThatCannotBeTypedIsACard() throws Exception {
        Imported deck = imported(
                cloze().note("a", 1, "\\(E = {{c1::mc^2}}\\)", "").note("b", 1, "Area: {{c1::[$]\\pi r^2[/$]}}", ""));

        assertThat(deck.summaries())
                .containsExactly("card: E = […] ¦ back: E = mc^2", "card: Area: […] ¦ back: Area: \\pi r^2");
        assertThat(deck.warnings()).contains("became a card");
    }

    @Test
    void formulasPicturesAndSoundsCarryOver() throws Exception {
        Imported deck = imported(new Packages()
                .basic()
                .note(
                        "a",
                        1,
                        "If x\\(a &lt; b\\)2 and \\[c<br>d\\] cost $5 or $6",
                        "<img src=\"a%20b.png\">[sound:s.mp3]<img src=gone.png>")
                .file("a b.png", new byte[] {1})
                .file("s.mp3", new byte[] {2}));
        Item card = deck.items().get(0);

        assertThat(Jsoup.parse(card.prompt().html()).select(".math").eachText()).containsExactly("a < b", "c d");
        assertThat(card.prompt().text()).endsWith("cost $5 or $6");
        assertThat(card.field("back").files()).hasSize(2);
        assertThat(deck.warnings()).contains("gone.png");
    }

    @Test
    void aNoteKeepsItsIdThroughAnyEdit() throws Exception {
        Imported before = imported(new Packages().basic().note("x<y", 1, "a", "b"));
        Imported after =
                imported(new Packages().basic().note("new", 1, "a", "b").note("x<y", 1, "c", "d"));

        assertThat(after.ids().get(1))
                .isEqualTo(before.ids().get(0))
                .isNotEqualTo(after.ids().get(0));
    }

    @Test
    void whatTheCourseRefusesIsSkippedAndTheRestKept() throws Exception {
        Imported deck = imported(cloze().note("a", 1, "{{c1::x}} ".repeat(51), "")
                .note("b", 1, "none", "")
                .note("c", 1, "Is {{c1::kept}}", ""));

        assertThat(deck.ids()).containsExactly("c");
        assertThat(deck.skipped())
                .hasSize(2)
                .anyMatch(skip -> skip.contains("50 blanks"))
                .anyMatch(skip -> skip.startsWith("note 2 (none)"));
    }

    @Test
    void unsafePackagesAreRefused() {
        Map<Packages, String> packages = Map.of(
                new Packages().entry("../outside.txt", new byte[1]), "outside its own folder",
                new Packages().file("a/../../outside.png", new byte[1]), "outside its own folder",
                new Packages().entry("0", new byte[65 * ImportLimits.MEGABYTE]), "unpacks to more than 64 MB",
                new Packages().entry("collection.anki21b", Zstd.compress(new byte[65 * ImportLimits.MEGABYTE])),
                        "unpacks to more",
                new Packages().entry("collection.anki21", new byte[] {1, 2, 3}), "damaged",
                new Packages().sql("create view endless as select 1"), "a view");

        packages.forEach((deck, cause) -> assertThatThrownBy(() -> imported(deck))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause));
    }

    @Test
    void aCommentThatIsNotUtf8IsRefusedAsDamage() throws Exception {
        Path deck = Files.write(temp.resolve("deck.apkg"), Zips.withLatin1Comment("collection.anki2"));

        assertThatThrownBy(() -> Imported.of(temp, deck))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("damaged");
    }
}
