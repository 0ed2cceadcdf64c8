package onbai.teaching.report;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Where one student stands with each lesson, by its position. Two bytes a lesson keep a whole class quick to read. */
public final class LessonStates {
    /** The ordinal is stored. */
    enum Stage {
        NEW,
        BEGUN,
        DONE
    }

    private static final Stage[] STAGES = Stage.values();

    /** A stage's ordinal, then the recall in percent plus one, or 0 for none. */
    private final byte[] packed;

    public LessonStates(byte[] lessons) {
        packed = lessons;
    }

    byte[] packed() {
        return packed;
    }

    /** As PostgreSQL reads bytes from JSON. */
    @JsonValue
    String hex() {
        return "\\x" + HexFormat.of().formatHex(packed);
    }

    static LessonStates allNew(int lessons) {
        return new LessonStates(new byte[2 * lessons]);
    }

    /** @param recall from 0 to 1 */
    @SuppressWarnings("EnumOrdinal")
    void set(int lesson, Stage stage, @Nullable Double recall) {
        packed[2 * lesson] = (byte) stage.ordinal();
        packed[2 * lesson + 1] = (byte) (recall == null ? 0 : Math.round(100 * recall) + 1);
    }

    int size() {
        return packed.length / 2;
    }

    Stage stage(int lesson) {
        return STAGES[packed[2 * lesson]];
    }

    /** In percent. */
    @Nullable
    Integer recall(int lesson) {
        return packed[2 * lesson + 1] == 0 ? null : packed[2 * lesson + 1] - 1;
    }

    /** The lesson after the furthest one done; past the end, the first that they skipped. Not for one who has finished. */
    int place() {
        int next = size();
        while (next > 0 && stage(next - 1) != Stage.DONE) {
            next--;
        }
        if (next == size()) {
            next = 0;
            while (stage(next) == Stage.DONE) {
                next++;
            }
        }
        return next;
    }
}
