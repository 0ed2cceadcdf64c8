package onbai.teaching.analysis;

import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.learning.regrade.Rejudge;

/**
 * One answer to one version of an item, with all the tries that gave it and stand at the same score.
 *
 * @param sample the first of those tries
 * @param attempts as {@link Rejudge.Recorded#attempt}, one for each of {@code accounts}
 */
record Given(Rejudge.Recorded sample, Showing asked, boolean isFirst, List<Long> accounts, List<Long> attempts) {

    static String inWords(Showing showing, List<String> answer) {
        return String.join(" · ", QuestionTypes.of(showing.item()).inWords(showing, answer));
    }

    String inWords() {
        return inWords(asked, sample.answer());
    }

    /** The answer in the option ids of this version. */
    List<String> carriedTo(LiveItem item) {
        return item.type().carry(asked, item.showing(asked.seed()), sample.answer());
    }

    /** Empty where the item gives the score that stands, or cannot judge the answer. */
    Optional<Rejudge.Finding> rejudge(LiveItem item) {
        return Rejudge.judge(sample, asked.item(), item);
    }
}
