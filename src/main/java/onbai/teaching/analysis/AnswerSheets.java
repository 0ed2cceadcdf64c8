package onbai.teaching.analysis;

import com.google.common.collect.Lists;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import com.google.common.primitives.ImmutableLongArray;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.grading.Accepted;
import onbai.core.grading.TextForms;
import onbai.core.statistics.FirstAnswer;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.teaching.classes.Batches;
import onbai.teaching.classes.Classroom;
import org.jspecify.annotations.Nullable;

/** Students' first answers, packed into one row each, so that a whole course is analysed from few rows. */
@Singleton
public class AnswerSheets {
    private static final String CURRENT = """
            select student.account_id, cells from %s student
            left join answer_sheet sheet on (sheet.course_id, sheet.account_id) = (student.course_id, student.account_id)
                                        and sheet.changes >= student.changes""";

    /** {@code is true} keeps the planner from looking up each of the course's items for each student. */
    private static final String FIRST_ANSWERS = """
            select stale.account_id, changes, item_id, item_version_id, in_checkpoint, score,
                   case when score < 1 and not revealed then answer else '{}' end as answer
            from enrolment stale
            left join lateral (select * from standing_answer
                               where account_id = stale.account_id and is_first
                                 and (item_id in (select id from item where course_id = ? and type <> 'card')) is true
                               offset 0) given on true
            where course_id = ? and stale.account_id = any (?)""";

    /** In the order of the accounts, so that two of these cannot deadlock. The last join drops a deleted account. */
    private static final String STORE = """
            insert into answer_sheet as sheet (course_id, account_id, changes, cells)
            select course_id, account_id, packed.changes, cells
            from unnest(?::bigint[], ?::bigint[], ?::bytea[]) as packed (student, changes, cells),
            lateral (select course_id, account_id from enrolment where (course_id, account_id) = (?, student) limit 1) enrolled
            order by account_id
            on conflict (course_id, account_id) do update set (changes, cells) = (excluded.changes, excluded.cells)
            where excluded.changes > sheet.changes""";

    /** One first answer. {@code mistake} is as in {@link FirstAnswer}. */
    record Cell(long version, boolean inCheckpoint, double score, int mistake) {
        static final int BYTES = 12;

        void writeTo(ByteArrayDataOutput bytes) {
            bytes.writeInt(Math.toIntExact(inCheckpoint ? -version : version));
            bytes.writeFloat((float) score);
            bytes.writeInt(mistake);
        }

        static Cell read(ByteBuffer bytes) {
            int version = bytes.getInt();
            return new Cell(Math.abs(version), version < 0, bytes.getFloat(), bytes.getInt());
        }
    }

    record Sheet(long student, List<Cell> cells) {}

    /** {@code cells} is null if they are missing or out of date. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Stored(long student, byte @Nullable [] cells) {}

    /** A student as their enrolment stood when their answers were read. */
    private record Stale(long student, long changes) {}

    private record Line(Stale of, @Nullable Cell cell) {}

    private final Database database;

    AnswerSheets(Database database) {
        this.database = database;
    }

    /** Packs a whole course ahead of its first analysis. */
    public void pack(LiveCourse course) {
        stream(course, Classroom.studentsOf(course), unused -> {});
    }

    void stream(Classroom room, Consumer<Sheet> sink) {
        stream(room.course(), room.students(), sink);
    }

    /** Those who have worked since the last time come last, and are packed again. */
    private void stream(LiveCourse course, String students, Consumer<Sheet> sink) {
        ImmutableLongArray.Builder stale = ImmutableLongArray.builder();
        database.stream(
                CURRENT.formatted(students),
                row -> new Stored(row.asLong("account_id"), row.valueOrNull("cells", byte[].class)),
                stored -> {
                    byte[] cells = stored.cells();
                    if (cells == null) {
                        stale.add(stored.student());
                    } else {
                        sink.accept(unpack(stored.student(), cells));
                    }
                });
        Lists.partition(stale.build().asList(), Batches.size(course)).forEach(batch -> pack(course, batch, sink));
    }

    private void pack(LiveCourse course, List<Long> students, Consumer<Sheet> sink) {
        Map<Stale, ByteArrayDataOutput> sheets = new LinkedHashMap<>();
        database.stream(
                FIRST_ANSWERS,
                row -> new Line(new Stale(row.asLong("account_id"), row.asLong("changes")), cell(row, course)),
                line -> {
                    ByteArrayDataOutput bytes =
                            sheets.computeIfAbsent(line.of(), unused -> ByteStreams.newDataOutput());
                    Optional.ofNullable(line.cell()).ifPresent(cell -> cell.writeTo(bytes));
                },
                course.id(),
                course.id(),
                students.toArray(Long[]::new));
        database.update(
                STORE,
                sheets.keySet().stream().mapToLong(Stale::student).toArray(),
                sheets.keySet().stream().mapToLong(Stale::changes).toArray(),
                sheets.values().stream().map(ByteArrayDataOutput::toByteArray).toArray(byte[][]::new),
                course.id());
        sheets.forEach((stale, bytes) -> sink.accept(unpack(stale.student(), bytes.toByteArray())));
    }

    /** Null for the one row of a student who has no answers. */
    private static @Nullable Cell cell(Row row, LiveCourse course) throws SQLException {
        long version = row.asLong("item_version_id");
        if (version == 0) {
            return null;
        }
        double score = row.asDouble("score");
        int mistake = score == 1
                ? FirstAnswer.NO_MISTAKE
                : mistake(course.findItem(row.asLong("item_id")), row.list("answer", String[].class));
        return new Cell(version, row.is("in_checkpoint"), score, mistake);
    }

    /** Equal for the answers that grading does not tell apart. */
    private static int mistake(Optional<LiveItem> item, List<String> answer) {
        if (answer.stream().allMatch(String::isBlank)) {
            return FirstAnswer.NO_MISTAKE;
        }
        Stream<String> forms = answer.stream()
                .map(part -> item.map(live -> Accepted.form(live.content(), part))
                        .orElseGet(() -> TextForms.canonical(part)));
        boolean unordered = item.filter(
                        live -> live.type().answerForm(live.content()).isChoice())
                .isPresent();
        return (unordered ? forms.sorted() : forms).toList().hashCode();
    }

    private static Sheet unpack(long student, byte[] packed) {
        List<Cell> cells = new ArrayList<>(packed.length / Cell.BYTES);
        for (var bytes = ByteBuffer.wrap(packed); bytes.hasRemaining(); ) {
            cells.add(Cell.read(bytes));
        }
        return new Sheet(student, cells);
    }
}
