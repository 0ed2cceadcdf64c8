package onbai.teaching.report;

import jakarta.ws.rs.core.Response;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import onbai.core.standing.CourseGrade;
import onbai.learning.enrolment.Cohort;
import onbai.platform.csv.CsvDownload;
import onbai.platform.web.Language;
import onbai.teaching.classes.Classroom;
import org.jspecify.annotations.Nullable;

/** The rows that a listing finds in the gradebook, on all its pages, as a file. */
record GradebookCsv(ClassReport report, Listing listing, Language language) {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");
    private static final List<String> HEADINGS = List.of(
            "name",
            "email",
            "student_number",
            "cohort",
            "last_active",
            "progress",
            "grade",
            "so_far",
            "first_try",
            "recall");

    /** After the graded work, so that the columns before it keep their places. */
    private static final List<String> LAST_HEADINGS = List.of("list_name", "status", "reason", "being_marked");

    Response download(Gradebook gradebook, Absentees absentees) {
        Classroom room = report.room();
        List<String> headings = new ArrayList<>(HEADINGS);
        report.syllabus().graded().forEach(graded -> headings.add(graded.title()));
        headings.addAll(LAST_HEADINGS);
        DateTimeFormatter times = MINUTE.withZone(room.viewer().zone());
        Cohort cohort = room.cohort();
        return CsvDownload.of(room.course().title() + (cohort == null ? "" : " " + cohort.name()), "gradebook", csv -> {
            csv.row(headings);
            gradebook.each(report, listing, student -> csv.row(cells(student, times)));
            absentees.each(room, listing, person -> csv.row(cells(person, headings.size())));
        });
    }

    private static List<String> cells(Absentees.Absentee person, int columns) {
        List<String> cells = new ArrayList<>(List.of(person.name(), person.email(), person.number(), person.cohort()));
        cells.addAll(Collections.nCopies(columns - cells.size() - LAST_HEADINGS.size(), ""));
        cells.addAll(List.of(person.name(), person.status().label(), "", ""));
        return cells;
    }

    private static PercentCell grade(Student student) {
        return PercentCell.ofScore(CourseGrade.asBareNumber(
                student.totals().grade(), !student.beingMarked().isEmpty()));
    }

    private List<@Nullable Object> cells(Student student, DateTimeFormatter times) {

        List<@Nullable Object> cells = new ArrayList<>(List.of(
                student.name(), student.email(), student.number(), student.cohort(), times.format(student.activeAt())));
        Stream.concat(
                        Stream.of(
                                PercentCell.ofScore(student.progress().share()),
                                grade(student),
                                student.soFar(),
                                student.firstTry(),
                                student.recall()),
                        student.scores().stream())
                .forEach(cell -> cells.add(cell.value()));
        cells.addAll(List.of(
                student.listName(),
                "joined",
                student.reason(listing.need(), language),
                String.join("; ", student.beingMarked())));
        return cells;
    }
}
