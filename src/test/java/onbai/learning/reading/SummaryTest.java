package onbai.learning.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import onbai.core.course.Prose;
import org.junit.jupiter.api.Test;

class SummaryTest {
    @Test
    void aPreviewTellsNoFoldedAnswer() {
        String html = "<p>Six times seven?</p><details><summary>Answer</summary>42</details><p>Go on.</p>";

        assertThat(Summary.of(new Prose("", html, "Six times seven? Answer 42 Go on.", List.of())))
                .isEqualTo("Six times seven? Go on.");
    }
}
