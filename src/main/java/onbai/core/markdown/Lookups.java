package onbai.core.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Notes what one page asks of its course. While the answers stay the same, the page need not be parsed again. */
final class Lookups {
    /** {@code question} outlives the parsing, so it should capture only strings. */
    record Answer(Function<Surroundings, ?> question, Object value) {
        boolean holdsIn(Surroundings surroundings) {
            return value.equals(question.apply(surroundings));
        }
    }

    private final Surroundings surroundings;
    private final List<Answer> answers = new ArrayList<>();

    Lookups(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    <T> T ask(Function<Surroundings, T> question) {
        T value = question.apply(surroundings);
        answers.add(new Answer(question, value));
        return value;
    }

    /** For the content of a file whose hash has been asked for. */
    CourseFiles files() {
        return surroundings.files();
    }

    List<Answer> answers() {
        return List.copyOf(answers);
    }
}
