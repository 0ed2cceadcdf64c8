package onbai.learning.checkpoint;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.collect.Streams;
import java.util.List;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Verdict;
import onbai.core.grading.gap.Fit;
import onbai.core.grading.gap.GapKind;
import onbai.learning.practice.Question;
import onbai.learning.regrade.GivenAnswer;
import onbai.platform.web.Language;

/**
 * What a student may know of a saved answer before they submit.
 *
 * @param readable false if it would not be graded as it stands, such as a word for a number
 * @param readAs the values understood, for numbers and formulas
 * @param numbers those of them that are no formulas, which a script shows by itself
 * @param remarks why it is not readable
 */
public record Receipt(
        boolean answered,
        boolean readable,
        List<String> readAs,
        @JsonIgnore String numbers,
        @JsonIgnore List<Fit.Remark> remarks) {

    /** Any program can be run and any text marked, so each is readable. */
    static Receipt ofWork(boolean written) {
        return new Receipt(written, true, List.of(), "", List.of());
    }

    static Receipt of(GivenAnswer given) {
        QuestionType type = QuestionTypes.of(given.asked().item());
        List<String> readAs = type.readAs(given.asked(), given.parts());
        return new Receipt(
                !given.parts().stream().allMatch(String::isBlank),
                given.grade().verdict() != Verdict.UNREADABLE,
                readAs,
                Streams.zip(
                                type.gaps(given.asked()).stream(),
                                readAs.stream(),
                                (gap, value) -> gap.kind() == GapKind.FORMULA ? "" : value)
                        .filter(value -> !value.isEmpty())
                        .collect(joining("; ")),
                type.remarks(given.asked(), given.parts(), false));
    }

    public String notes(Language language) {
        return String.join(" ", Question.worded(remarks, language));
    }

    public boolean hasFormulas() {
        return !numbers.equals(values());
    }

    public String values() {
        return readAs.stream().filter(value -> !value.isEmpty()).collect(joining("; "));
    }
}
