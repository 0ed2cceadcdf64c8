package onbai.teaching.analysis;

import com.google.common.collect.Lists;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.grading.Accepted;
import onbai.core.grading.text.TextForms;
import onbai.core.statistics.FirstAnswer;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.teaching.sums.ClassPart;
import onbai.teaching.sums.StudentBatches;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * One answer sheet for each student, so that a whole course is analysed from few rows. It has their first tries, and for
 * {@link AlikeStudents} a hash of all their answers to each question.
 */
@Singleton
record AnswerSheets(Sql sql) {

    private static final int FEWEST_IN_PART = 1_000;

    private static final String BEHIND = """
            select account_id from students_of(:course, :cohort) student left join answer_sheet sheet using (course_id, account_id)
            where sheet.changes is null or sheet.changes < student.changes""";

    private static final String SHEETS = """
            select account_id, hashint8extended(account_id, sheet.changes) as stamp, cells
            from students_of(:course, :cohort) student join answer_sheet sheet using (course_id, account_id)""";

    /** The hash covers all that {@code GivenAnswers} tells answers apart by, except the seed. */
    private static final String ANSWERS = """
            select stale.account_id, changes, item_id, item_version_id, attempt_id is not null as in_checkpoint, score, first_try,
                   case when first_try and score < 1 and not revealed then parts else '{}' end as parts,
                   case when kind = 'question' and not revealed then ('x' || encode(sha256(convert_to(
                       (item_version_id, parts, score, attempt_id is not null, first_try)::text, 'UTF8')), 'hex'))::bit(64)::bigint end as hash
            from enrolment stale
            left join lateral (select * from judged_answer
                               where (account_id, course_id) = (stale.account_id, stale.course_id)
                                 and (first_try or kind = 'question') and score is not null offset 0) given on true
            where stale.course_id = :course and stale.account_id = any (:students)""";

    /** In the order of the accounts, so that two of these cannot deadlock. The lock drops an account that is being deleted. */
    private static final String STORE = """
            insert into answer_sheet as sheet (course_id, account_id, changes, cells, questions, answers_hash)
            select course_id, account_id, packed.changes, decode(cells, 'base64'), questions, hashes
            from json_to_recordset(:sheets::json) packed (student bigint, changes bigint, cells text, questions integer[], hashes bigint[]),
                 lateral (select course_id, account_id from enrolment where (course_id, account_id) = (:course, student)
                          for key share skip locked) enrolled
            order by account_id
            on conflict (course_id, account_id) do update
            set (changes, cells, questions, answers_hash) = (excluded.changes, excluded.cells, excluded.questions, excluded.answers_hash)
            where excluded.changes > sheet.changes""";

    /** One first try. {@code mistake} is as in {@link FirstAnswer}. */
    record FirstTry(long version, boolean inCheckpoint, double score, int mistake) {

        void writeTo(ByteArrayDataOutput bytes) {
            bytes.writeInt(Math.toIntExact(version));
            bytes.writeBoolean(inCheckpoint);
            bytes.writeFloat((float) score);
            bytes.writeInt(mistake);
        }

        static FirstTry read(ByteBuffer bytes) {
            return new FirstTry(bytes.getInt(), bytes.get() != 0, bytes.getFloat(), bytes.getInt());
        }
    }

    record Sheet(long student, long stamp, List<FirstTry> cells) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Stored(long accountId, long stamp, byte[] cells) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Packed(
            long student, long changes, byte[] cells, Collection<Long> questions, Collection<Long> hashes) {}

    /** {@code hashes} is by question. They are sums, so the order of the answers does not matter. */
    private record Packing(ByteArrayDataOutput cells, Map<Long, Long> hashes) {}

    /** A student as their enrolment stood when their answers were read. */
    private record Stale(long accountId, long changes) {}

    /** A student who has no answers gives one row, with no version. */
    private record Row(
            @Nested Stale of,
            long itemId,
            @Nullable Long itemVersionId,
            boolean inCheckpoint,
            double score,
            boolean firstTry,
            List<String> parts,
            @Nullable Long hash) {}

    List<ClassPart> parts(LiveCourse course, @Nullable Long cohort) {
        return ClassPart.survey("students_of(:course, :cohort)", prepare(course, cohort), FEWEST_IN_PART);
    }

    /** In the order of the students' ids. Those who have worked since the last time are first packed again. */
    void stream(LiveCourse course, @Nullable Long cohort, List<ClassPart> parts, Consumer<Sheet> sink) {
        List<Long> behind = ClassPart.rowsOf(parts, BEHIND, prepare(course, cohort))
                .mapTo(Long.class)
                .list();
        Lists.partition(behind, StudentBatches.size(course)).forEach(batch -> pack(course, batch));
        sql.stream(
                ClassPart.rowsOf(parts, SHEETS, prepare(course, cohort)),
                Stored.class,
                stored -> sink.accept(unpack(stored)));
    }

    private Function<String, Query> prepare(LiveCourse course, @Nullable Long cohort) {
        return text -> sql.report(text).bind("course", course.id()).bind("cohort", cohort);
    }

    private void pack(LiveCourse course, List<Long> students) {
        Map<Stale, Packing> sheets = new LinkedHashMap<>();
        sql.stream(
                sql.query(ANSWERS).bind("course", course.id()).bindArray("students", Long.class, students),
                Row.class,
                row -> {
                    Packing sheet = sheets.computeIfAbsent(
                            row.of(), unused -> new Packing(ByteStreams.newDataOutput(), new TreeMap<>()));
                    if (row.hash() != null) {
                        sheet.hashes().merge(row.itemId(), row.hash(), Long::sum);
                    }
                    if (row.itemVersionId() != null && row.firstTry()) {
                        int mistake = mistake(course.findItem(row.itemId()), row.parts());
                        new FirstTry(row.itemVersionId(), row.inCheckpoint(), row.score(), mistake)
                                .writeTo(sheet.cells());
                    }
                });
        List<Packed> packed = sheets.entrySet().stream()
                .map(sheet -> new Packed(
                        sheet.getKey().accountId(),
                        sheet.getKey().changes(),
                        sheet.getValue().cells().toByteArray(),
                        sheet.getValue().hashes().keySet(),
                        sheet.getValue().hashes().values()))
                .toList();
        sql.update(STORE)
                .bindMap(Map.of("sheets", JsonRows.of(packed), "course", course.id()))
                .execute();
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

    private static Sheet unpack(Stored stored) {
        List<FirstTry> cells = new ArrayList<>();
        for (var bytes = ByteBuffer.wrap(stored.cells()); bytes.hasRemaining(); ) {
            cells.add(FirstTry.read(bytes));
        }
        return new Sheet(stored.accountId(), stored.stamp(), cells);
    }
}
