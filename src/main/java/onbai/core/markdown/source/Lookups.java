package onbai.core.markdown.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Notes what one page asks of its course. While the answers stay the same, the page need not be parsed again. */
public final class Lookups {
    /** {@code question} outlives the parsing, so it should capture only strings. */
    public record Lookup(Function<Surroundings, ?> question, Object value) {
        public boolean holdsIn(Surroundings surroundings) {
            return value.equals(question.apply(surroundings));
        }
    }

    /** About what one answer takes. */
    public static final int BYTES = 200;

    private final Surroundings surroundings;
    private final List<Lookup> answers = new ArrayList<>();

    public Lookups(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    public <T> T ask(Function<Surroundings, T> question) {
        T value = question.apply(surroundings);
        answers.add(new Lookup(question, value));
        return value;
    }

    /** For the content of a file whose hash has been asked for. */
    public CourseFiles files() {
        return surroundings.files();
    }

    public List<Lookup> answers() {
        return List.copyOf(answers);
    }
}
