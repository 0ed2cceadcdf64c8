package onbai.teaching.report;

import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import onbai.learning.enrolment.Cohort;
import onbai.platform.csv.CsvDownload;
import onbai.teaching.classes.Classroom;
import org.jspecify.annotations.Nullable;

/** The gradebook as a file. */
final class GradebookCsv {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");
    private static final List<String> HEADINGS = List.of(
            "name", "email", "student_number", "cohort", "last_active", "progress", "grade", "first_try", "recall");

    private GradebookCsv() {}

    static Response of(Report report, Gradebook gradebook) {
        Classroom room = report.room();
        List<String> headings = new ArrayList<>(HEADINGS);
        report.syllabus().graded().forEach(graded -> headings.add(graded.title()));
        DateTimeFormatter times = MINUTE.withZone(room.instructor().zone());
        Cohort cohort = room.cohort();
        return CsvDownload.of(room.course().title() + (cohort == null ? "" : " " + cohort.name()), "gradebook", csv -> {
            csv.row(headings);
            gradebook.each(report, student -> csv.row(cells(student, times)));
        });
    }

    private static List<@Nullable Object> cells(Student student, DateTimeFormatter times) {
        Totals totals = student.totals();
        List<@Nullable Object> cells = new ArrayList<>(List.of(
                student.name(), student.email(), student.number(), student.cohort(), times.format(student.activeAt())));
        cells.add(percent(student.progress().share()));
        cells.add(percent(totals.grade()));
        cells.add(percent(totals.firstTry()));
        cells.add(percent(totals.recall()));
        totals.scores().forEach(score -> cells.add(percent(score)));
        return cells;
    }

    /** To one decimal, which is left out where it is zero. */
    private static @Nullable Number percent(@Nullable Double share) {
        if (share == null) {
            return null;
        }
        long tenths = Math.round(1000 * share);
        return tenths % 10 == 0 ? BigDecimal.valueOf(tenths / 10) : BigDecimal.valueOf(tenths, 1);
    }
}
