package onbai.teaching.lmsfile;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import onbai.platform.web.Refusal;
import onbai.teaching.rosterfile.RosterRow;

/**
 * Reads the form that settles the matching. Each source has {@code column-KEY} and {@code maximum-KEY}, and each row with
 * no student may have {@code row-NUMBER}.
 *
 * @param field a field's value by its name, or an empty text
 */
record TypedChoices(LmsFile file, UnaryOperator<String> field) {
    static final String NEW = "new";

    Choices read(List<Source> sources) {
        List<Destination> targets = new ArrayList<>();
        Set<Integer> taken = new HashSet<>();
        boolean addRest = !field.apply("addRest").isEmpty();
        for (Source source : sources) {
            String chosen = field.apply("column-" + source.key());
            if (chosen.equals(NEW) || (chosen.isEmpty() && addRest && !source.total())) {
                boolean typed = chosen.equals(NEW)
                        && file.lms().takesNewMaximum()
                        && !typedMaximum(source).isEmpty();
                targets.add(new Destination(
                        source.key(),
                        Destination.NEW,
                        "",
                        typed ? maximum(source, source.title()) : Destination.PERCENT));
            } else if (!chosen.isEmpty()) {
                LmsFile.Column column = Optional.ofNullable(Ints.tryParse(chosen))
                        .flatMap(file::column)
                        .orElseThrow(() -> Refusal.invalid("web.malformed"));
                if (!taken.add(column.index())) {
                    throw Refusal.invalid("lmsfile.columnTwice", column.heading());
                }
                BigDecimal maximum = column.maximum() == null ? maximum(source, column.heading()) : column.maximum();
                targets.add(new Destination(source.key(), column.index(), column.heading(), maximum));
            }
        }
        if (targets.isEmpty()) {
            throw Refusal.invalid("lmsfile.nothingChosen");
        }
        return new Choices(targets, byHand());
    }

    private String typedMaximum(Source source) {
        return field.apply("maximum-" + source.key()).strip();
    }

    private BigDecimal maximum(Source source, String heading) {
        return CellNumber.read(typedMaximum(source))
                .filter(number -> number.signum() > 0 && number.doubleValue() <= CellNumber.MOST_POINTS)
                .orElseThrow(() -> Refusal.invalid("lmsfile.maximumNeeded", heading, CellNumber.MOST_POINTS));
    }

    private Map<Long, Long> byHand() {
        Map<Long, Long> linesByStudent = new HashMap<>();
        Map<Long, Long> byHand = new HashMap<>();
        for (RosterRow row : file.people()) {
            Long student = Longs.tryParse(field.apply("row-" + row.line()));
            if (student != null) {
                Long earlier = linesByStudent.put(student, row.line());
                if (earlier != null) {
                    throw Refusal.invalid("lmsfile.studentTwice", earlier, row.line());
                }
                byHand.put(row.line(), student);
            }
        }
        return byHand;
    }
}
