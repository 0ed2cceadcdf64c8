package onbai.teaching.sums;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.statement.Query;

/**
 * The students of a class whose account ids lie between two numbers, both included.
 *
 * @param stamp the exclusive or of its students' stamps. A student's is {@code hashint8extended(account_id, changes)}
 */
public record ClassPart(long first, long last, int students, long stamp) {
    /** Parts are made of whole blocks of ids, so that one student more or fewer seldom moves their ends. */
    private static final String BLOCKS = """
            select account_id / 256 * 256 as first, account_id / 256 * 256 + 255 as last, count(*) as students,
                   bit_xor(hashint8extended(account_id, changes)) as stamp
            from %s group by account_id / 256 order by 1""";

    /** {@code offset 0} keeps it to a look-up for each part. */
    private static final String ROWS = """
            select student.* from unnest(:firsts, :lasts) with ordinality part (first, last, number),
                 lateral (select * from (%s) student where account_id between first and last offset 0) student
            order by part.number, account_id""";

    /**
     * Cuts a class into parts, in the order of the ids.
     *
     * @param students SQL for their enrolments, whose arguments {@code prepare} binds
     * @param fewest students in each part but the last. Smaller parts are sooner added up again, and take more memory
     */
    public static List<ClassPart> survey(String students, Function<String, Query> prepare, int fewest) {
        List<ClassPart> parts = new ArrayList<>();
        prepare.apply(BLOCKS.formatted(students)).mapTo(ClassPart.class).forEach(block -> {
            int last = parts.size() - 1;
            if (last < 0 || parts.get(last).students >= fewest) {
                parts.add(block);
            } else {
                parts.set(last, parts.get(last).joinedTo(block));
            }
        });
        return parts;
    }

    /** Narrows a query that has an {@code account_id} to these parts, in the order of the ids. */
    public static Query rowsOf(List<ClassPart> parts, String select, Function<String, Query> prepare) {
        return prepare.apply(ROWS.formatted(select))
                .bindArray("firsts", Long.class, Lists.transform(parts, ClassPart::first))
                .bindArray("lasts", Long.class, Lists.transform(parts, ClassPart::last));
    }

    private ClassPart joinedTo(ClassPart next) {
        return new ClassPart(first, next.last, students + next.students, stamp ^ next.stamp);
    }
}
