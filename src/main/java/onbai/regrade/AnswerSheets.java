package onbai.regrade;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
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
import onbai.classes.Classroom;
import onbai.grading.Accepted;
import onbai.grading.Choice;
import onbai.grading.TextForms;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.statistics.FirstAnswer;
import org.jspecify.annotations.Nullable;

/** Students' first answers, packed into one row each, so that a whole course is analysed from few rows. */
@Singleton
public class AnswerSheets {
    private static final int BATCH = 2_500;

    /** {@code is true} keeps the planner from looking up each of the course's items for each student. */
    private static final String STALE = """
            select stale.account_id, changes, item_id, item_version_id, in_checkpoint, score,
                   case when score < 1 and not revealed then answer else '{}' end as answer
            from (select account_id, changes from %s student
                  where changes is distinct from (select changes from answer_sheet
                                                  where (course_id, account_id) = (student.course_id, student.account_id))
                  limit ?) stale
            left join lateral (select * from standing_answer
                               where account_id = stale.account_id and is_first
                                 and (item_id in (select id from item where course_id = ? and type <> 'card')) is true
                               offset 0) given on true""";

    /** In the order of the accounts, so that two of these cannot deadlock. The last join drops a deleted account. */
    private static final String STORE = """
            insert into answer_sheet as sheet (course_id, account_id, changes, cells)
            select course_id, account_id, packed.changes, cells
            from unnest(?::bigint[], ?::bigint[], ?::bytea[]) as packed (student, changes, cells),
            lateral (select course_id, account_id from enrolment where (course_id, account_id) = (?, student) limit 1) enrolled
            order by account_id
            on conflict (course_id, account_id) do update set (changes, cells) = (excluded.changes, excluded.cells)
            where excluded.changes > sheet.changes""";

    /** One first answer, packed in twelve bytes. {@code mistake} is as in {@link FirstAnswer}. */
    record Cell(long version, boolean inCheckpoint, double score, int mistake) {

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

    /** A student as their enrolment stood when their answers were read. */
    private record Stale(long student, long changes) {}

    private record Line(Stale of, @Nullable Cell cell) {}

    private final Database database;

    AnswerSheets(Database database) {
        this.database = database;
    }

    /** Packs a whole course ahead of its first analysis. */
    public void pack(LiveCourse course) {
        pack(course, Classroom.studentsOf(course));
    }

    /** Those who have worked since the last time are packed again first. */
    void stream(Classroom room, Consumer<Sheet> sink) {
        pack(room.course(), room.students());
        database.stream(
                """
                select account_id, (select cells from answer_sheet
                                    where (course_id, account_id) = (student.course_id, student.account_id))
                from %s student""".formatted(room.students()),
                row -> new Sheet(row.asLong("account_id"), unpack(row.bytes("cells"))),
                sink);
    }

    private void pack(LiveCourse course, String students) {
        int packed;
        do {
            packed = packBatch(course, students);
        } while (packed == BATCH);
    }

    private int packBatch(LiveCourse course, String students) {
        Map<Stale, ByteArrayDataOutput> sheets = new LinkedHashMap<>();
        database.stream(
                STALE.formatted(students),
                row -> new Line(new Stale(row.asLong("account_id"), row.asLong("changes")), cell(row, course)),
                line -> {
                    ByteArrayDataOutput bytes =
                            sheets.computeIfAbsent(line.of(), unused -> ByteStreams.newDataOutput());
                    Optional.ofNullable(line.cell()).ifPresent(cell -> cell.writeTo(bytes));
                },
                BATCH,
                course.id());
        if (!sheets.isEmpty()) {
            database.update(
                    STORE,
                    sheets.keySet().stream().mapToLong(Stale::student).toArray(),
                    sheets.keySet().stream().mapToLong(Stale::changes).toArray(),
                    sheets.values().stream()
                            .map(ByteArrayDataOutput::toByteArray)
                            .toArray(byte[][]::new),
                    course.id());
        }
        return sheets.size();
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
        boolean unordered = item.filter(live -> live.type() instanceof Choice).isPresent();
        return (unordered ? forms.sorted() : forms).toList().hashCode();
    }

    /** Null for someone who enrolled a moment ago. */
    private static List<Cell> unpack(byte @Nullable [] packed) {
        List<Cell> cells = new ArrayList<>();
        for (var bytes = ByteBuffer.wrap(packed == null ? new byte[0] : packed); bytes.hasRemaining(); ) {
            cells.add(Cell.read(bytes));
        }
        return cells;
    }
}
