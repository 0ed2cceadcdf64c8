package onbai.authoring.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import onbai.core.course.Problem;
import onbai.platform.web.Language;
import org.junit.jupiter.api.Test;

class ProblemTextTest {
    @Test
    void eachSentenceIsTranslatedAndTheAuthorsWordsStay() {
        assertThat(vietnamese("The formula \"2x +\" cannot be read: it ends too soon. A sentence from elsewhere."))
                .isEqualTo("Không đọc được công thức \"2x +\": nó kết thúc giữa chừng. A sentence from elsewhere.");
        assertThat(vietnamese("\"Yes. It costs $1\" stands twice in this list. Reword or remove one."))
                .isEqualTo(
                        "\"Yes. It costs $1\" xuất hiện hai lần trong danh sách này. Hãy viết lại hoặc bỏ một dòng.");
        assertThat(vietnamese("`kind` cannot be \"quiz\". Write one of: lesson, checkpoint."))
                .endsWith("Hãy viết một trong: lesson, checkpoint.");
        assertThat(vietnamese("cases.txt:3: This case expects nothing."))
                .isEqualTo("cases.txt:3: Ca này không kiểm tra gì.");
    }

    @Test
    void aPageSetsQuotedSyntaxAsCodeAndNothingAsMarkup() {
        var problem = new Problem(Problem.Level.ERROR, "lesson.md", 1, "Close `<pre>`, \"<b>\" and ```.");
        assertThat(ProblemText.html(problem, Language.EN).getValue())
                .isEqualTo("Close <code>&lt;pre&gt;</code>, &quot;&lt;b&gt;&quot; and ```.");
    }

    @Test
    void noPhraseIsHiddenByAnother() {
        assertThat(ProblemText.phrases())
                .hasSizeGreaterThan(300)
                .allSatisfy(phrase -> assertThat(vietnamese(phrase.english())).isEqualTo(phrase.translation()));
    }

    private static String vietnamese(String message) {
        return ProblemText.text(new Problem(Problem.Level.ERROR, "lesson.md", 1, message), Language.VI);
    }
}
