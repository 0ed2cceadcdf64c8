package onbai.learning.written;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.List;
import onbai.people.files.PersonalFile;
import org.jspecify.annotations.Nullable;

/**
 * An answer as a page shows it.
 *
 * @param mark null until there is one that the reader may see
 */
public record HandedIn(
        WrittenAnswer answer,
        List<PersonalFile> files,
        @Nullable GivenMark mark) {
    /** {@code number} counts from 1. */
    public record Shown(PersonalFile file, int number, String url) {}

    public List<Shown> shownFiles() {
        return Streams.mapWithIndex(
                        files.stream(),
                        (file, index) ->
                                new Shown(requireNonNull(file), (int) index + 1, answer.fileUrl((int) index + 1)))
                .toList();
    }

    /** Its student has asked for one, and has not heard the outcome. */
    public boolean awaitsSecondLook() {
        return answer.queried() || (answer.secondLook() != null && answer.isHeld());
    }

    public HandedIn withoutMark() {
        return new HandedIn(answer, files, null);
    }
}
