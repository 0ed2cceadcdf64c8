package onbai.teaching.lmsfile;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** An uploaded file beside the gradebook. {@code found} is without the rows that a person matched. */
public record Matching(String code, LmsFile file, List<Source> sources, Choices choices, RowMatch found) {
    private static final int MOST_BY_HAND = 50;

    /** The fields of one source, as they stand. */
    public record Line(Source source, String column, String maximum) {
        public boolean has(LmsFile.Column other) {
            return column.equals(Integer.toString(other.index()));
        }

        public boolean isNew() {
            return column.equals(TypedChoices.NEW);
        }
    }

    public String page(String rest) {
        return LmsFilePages.PAGE + "/" + code + rest;
    }

    public String download() {
        return page("/filled.csv?stamp=" + choices.stamp());
    }

    public int rowCount() {
        return found.students().size() + found.open().size();
    }

    public List<Line> lines() {
        return sources.stream()
                .map(source ->
                        choices.of(source).map(target -> line(source, target)).orElse(new Line(source, "", "")))
                .toList();
    }

    /** The rows for which a person may choose a student. Those that name someone come first. */
    public List<RowMatch.Open> openRows() {
        return found.open().stream()
                .sorted(Comparator.comparing(open -> open.doubt() == RowMatch.Doubt.NOBODY))
                .limit(found.rowless().isEmpty() ? 0 : MOST_BY_HAND)
                .toList();
    }

    public boolean isChosen(RowMatch.Open open, GradedStudent student) {
        return Objects.equals(choices.byHand().get(open.row().line()), student.id());
    }

    RowMatch rows() {
        return found.with(choices.byHand());
    }

    Filling filling() {
        return new Filling(file, sources, choices, rows().students());
    }

    /** A maximum that the file gave is not put in the field, where it would pass to the next column that is chosen. */
    private Line line(Source source, Destination target) {
        BigDecimal maximum = target.maximum();
        boolean typed = target.isNew()
                ? file.lms().takesNewMaximum()
                : file.column(target.column()).orElseThrow().maximum() == null;
        return new Line(
                source,
                target.isNew() ? TypedChoices.NEW : Integer.toString(target.column()),
                typed && maximum != null ? CellNumber.written(maximum) : "");
    }
}
