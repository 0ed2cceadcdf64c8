package onbai.core.passage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class ParagraphsTest {
    private static final Paragraphs TEXT = Paragraphs.of("""
            <p>Rivers cut narrow valleys.</p><h2 id="ice">Ice</h2><p>Glaciers carve <em>broad</em> valleys as they creep downhill.</p>
            <h2 id="kanji">氷河</h2><p>氷河はゆっくりと流れながら、幅の広い谷を削り出していく。</p>""");

    @Test
    void theSameWordsAreFoundUnderTheirOwnHeadingFirst() {
        assertThat(TEXT.find(new Paragraphs.Passage("valleys", "ice")))
                .contains(new Paragraphs.Passage("valleys", "ice"));
        assertThat(TEXT.find(new Paragraphs.Passage("carve\nbroad", "")))
                .contains(new Paragraphs.Passage("carve broad", "ice"));
    }

    @Test
    void anEditedPassageIsFoundInAnyScriptAndOtherTextIsNot() {
        assertThat(section("Glaciers carve wide valleys as they creep")).contains("ice");
        assertThat(section("氷河はゆっくりと流れながら、幅の広い谷を削っていく。")).contains("kanji");
        assertThat(section("Words that the asker made up about valleys")).isEmpty();
        assertThat(TEXT.findMoved("valleys")).isEmpty();
    }

    @Test
    void aPassageMaySpanBlocksAndKeepsItsFormulas() {
        Paragraphs text =
                Paragraphs.of("<p>Let <span class='math'>a &lt; b</span>.</p><ul><li><p>So</p></li><li>on</li></ul>");
        var wanted = new Paragraphs.Passage("Let \\(a < b\\). So on", "");

        assertThat(text.find(wanted)).contains(wanted);
        assertThat(new Quotation("<i> \\(a < b\\)").html()).isEqualTo("&lt;i&gt; <span class=\"math\">a &lt; b</span>");
        assertThat(new Quotation(wanted.text()).cut(10).text()).isEqualTo("Let");
    }

    private static Optional<String> section(String text) {
        return TEXT.find(new Paragraphs.Passage(text, "")).map(Paragraphs.Passage::section);
    }
}
