package onbai.teaching.analysis;

import com.google.common.collect.Lists;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import com.google.common.primitives.ImmutableLongArray;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.grading.Accepted;
import onbai.core.grading.text.TextForms;
import onbai.core.statistics.FirstAnswer;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.teaching.classes.Batches;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** Students' first tries, packed into one answer sheet each, so that a whole course is analysed from few rows. */
@Singleton
public record AnswerSheets(Sql sql) {

    private static final String CURRENT = """
            select student.account_id, cells from students_of(:course, :cohort) student
            left join answer_sheet sheet on (sheet.course_id, sheet.account_id) = (student.course_id, student.account_id)
             and sheet.changes >= student.changes""";

    private static final String FIRST_TRIES = """
            select stale.account_id, changes, item_id, item_version_id, attempt_id is not null as in_checkpoint, score,
                   case when score < 1 and not revealed then parts else '{}' end as parts
            from enrolment stale
            left join lateral (select * from judged_answer
                               where (account_id, course_id) = (stale.account_id, stale.course_id) and first_try
                                 and score is not null offset 0) given on true
            where stale.course_id = :course and stale.account_id = any (:students)""";

    /** In the order of the accounts, so that two of these cannot deadlock. The lock drops an account that is being deleted. */
    private static final String STORE = """
            insert into answer_sheet as sheet (course_id, account_id, changes, cells)
            select course_id, account_id, packed.changes, decode(cells, 'base64')
            from json_to_recordset(:sheets::json) packed (student bigint, changes bigint, cells text),
                 lateral (select course_id, account_id from enrolment where (course_id, account_id) = (:course, student)
                          for key share skip locked) enrolled
            order by account_id
            on conflict (course_id, account_id) do update set (changes, cells) = (excluded.changes, excluded.cells)
            where excluded.changes > sheet.changes""";

    /** One first try. {@code mistake} is as in {@link FirstAnswer}. */
    record Cell(long version, boolean inCheckpoint, double score, int mistake) {

        void writeTo(ByteArrayDataOutput bytes) {
            bytes.writeInt(Math.toIntExact(version));
            bytes.writeBoolean(inCheckpoint);
            bytes.writeFloat((float) score);
            bytes.writeInt(mistake);
        }

        static Cell read(ByteBuffer bytes) {
            return new Cell(bytes.getInt(), bytes.get() != 0, bytes.getFloat(), bytes.getInt());
        }
    }

    record Sheet(long student, List<Cell> cells) {}

    /** {@code cells} is null if they are missing or out of date. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Stored(long accountId, byte @Nullable [] cells) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Packed(long student, long changes, byte[] cells) {}

    /** A student as their enrolment stood when their answers were read. */
    private record Stale(long accountId, long changes) {}

    /** A student who has no answers gives one row, with no version. */
    private record Row(
            @Nested Stale of,
            long itemId,
            @Nullable Long itemVersionId,
            boolean inCheckpoint,
            double score,
            List<String> parts) {}

    /** Packs a whole course ahead of its first analysis. */
    public void pack(LiveCourse course) {
        stream(course, null, unused -> {});
    }

    /** Those who have worked since the last time come last, and are packed again. */
    void stream(LiveCourse course, @Nullable Long cohort, Consumer<Sheet> sink) {
        ImmutableLongArray.Builder stale = ImmutableLongArray.builder();
        sql.stream(sql.query(CURRENT).bind("course", course.id()).bind("cohort", cohort), Stored.class, stored -> {
            byte[] cells = stored.cells();
            if (cells == null) {
                stale.add(stored.accountId());
            } else {
                sink.accept(unpack(stored.accountId(), cells));
            }
        });
        Lists.partition(stale.build().asList(), Batches.size(course)).forEach(batch -> pack(course, batch, sink));
    }

    private void pack(LiveCourse course, List<Long> students, Consumer<Sheet> sink) {
        Map<Stale, ByteArrayDataOutput> sheets = new LinkedHashMap<>();
        sql.stream(
                sql.query(FIRST_TRIES).bind("course", course.id()).bindArray("students", Long.class, students),
                Row.class,
                row -> {
                    ByteArrayDataOutput bytes = sheets.computeIfAbsent(row.of(), unused -> ByteStreams.newDataOutput());
                    if (row.itemVersionId() != null) {
                        int mistake = mistake(course.findItem(row.itemId()), row.parts());
                        new Cell(row.itemVersionId(), row.inCheckpoint(), row.score(), mistake).writeTo(bytes);
                    }
                });
        List<Packed> packed = sheets.entrySet().stream()
                .map(sheet -> new Packed(
                        sheet.getKey().accountId(),
                        sheet.getKey().changes(),
                        sheet.getValue().toByteArray()))
                .toList();
        sql.update(STORE)
                .bindMap(Map.of("sheets", JsonRows.of(packed), "course", course.id()))
                .execute();
        packed.forEach(sheet -> sink.accept(unpack(sheet.student(), sheet.cells())));
    }

    /** Equal for the answers that grading does not tell apart. */
    private static int mistake(Optional<LiveItem> item, List<String> answer) {
        if (answer.stream().allMatch(String::isBlank)
                || item.filter(live -> live.kind().isWork()).isPresent()) {
            return FirstAnswer.NO_MISTAKE;
        }
        Stream<String> forms = IntStream.range(0, answer.size())
                .mapToObj(blank -> item.map(live -> Accepted.form(live.content(), blank, answer.get(blank)))
                        .orElseGet(() -> TextForms.canonical(answer.get(blank))));
        boolean unordered = item.filter(
                        live -> live.type().answerForm(live.content()).isChoice())
                .isPresent();
        return (unordered ? forms.sorted() : forms).toList().hashCode();
    }

    private static Sheet unpack(long student, byte[] packed) {
        List<Cell> cells = new ArrayList<>();
        for (var bytes = ByteBuffer.wrap(packed); bytes.hasRemaining(); ) {
            cells.add(Cell.read(bytes));
        }
        return new Sheet(student, cells);
    }
}
