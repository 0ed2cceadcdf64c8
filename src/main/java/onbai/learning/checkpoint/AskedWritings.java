package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import onbai.core.written.Writing;
import onbai.learning.written.HandedIn;
import onbai.learning.written.ShowWriting;
import onbai.learning.written.WrittenAnswers;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import org.jspecify.annotations.Nullable;

/** Reads the written questions of attempts. It checks no access. */
@Singleton
public record AskedWritings(WrittenAnswers answers, ShowWriting showWriting, PersonalFiles files) {

    /**
     * A written question as its student may see it.
     *
     * @param handedIn null until the attempt is submitted, and if nothing was written. Its mark waits with the verdicts
     * @param markWaits it has one, which comes with the keys
     */
    public record WritingView(
            String text, List<PersonalFile> files, @Nullable HandedIn handedIn, boolean markWaits) {
        public boolean awaitsMarker() {
            return handedIn != null && handedIn.mark() == null && !markWaits;
        }
    }

    WritingView view(CheckpointStatus status, CheckpointAttempt attempt, AskedQuestion asked) {
        Writing writing = asked.writing();
        HandedIn handedIn = Optional.ofNullable(asked.answerNumber())
                .flatMap(number -> answers.find(attempt.accountId(), asked.item(), number))
                .map(showWriting::of)
                .orElse(null);
        if (handedIn != null && handedIn.mark() != null && !status.showsVerdicts(attempt)) {
            return new WritingView(writing.text(), handedIn.files(), handedIn.withoutMark(), true);
        }
        return new WritingView(writing.text(), files.find(writing.files()), handedIn, false);
    }
}
