package onbai.teaching.lmsfile;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.learning.grade.GradedWork;
import onbai.learning.grade.Grades;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.lmsfile.GradedStudent.Figure;
import onbai.teaching.report.ClassReport;
import onbai.teaching.report.Gradebook;
import onbai.teaching.report.Recount;
import onbai.teaching.report.Student;
import onbai.teaching.report.Totals;

/** Brings an uploaded file together with the very rows that the gradebook's page shows, as they are at each step. */
@Singleton
record FillLmsFile(LmsUploads uploads, Grades grades, Recount recount, Gradebook gradebook, RateLimiter limiter) {
    /** So that the form that matches them stays within a form's fields. */
    private static final int MOST_WORK = 400;

    private static final Limit UPLOADS = new Limit("lms-file", 120, Duration.ofMinutes(1));

    /** Returns the upload's code. */
    String upload(Classroom room, String text, Language language) {
        limiter.require(UPLOADS, Long.toString(room.viewer().id()));
        List<Destination> targets = MatchColumns.propose(
                sources(room, language), LmsFile.read(text).columns(), uploads.latestChoices(room));
        return uploads.put(room, text, new Choices(targets, Map.of()));
    }

    void choose(Classroom room, String code, UnaryOperator<String> field, Language language) {
        uploads.choose(
                room, code, new TypedChoices(uploads.get(room, code).file(), field).read(sources(room, language)));
    }

    Matching matching(Classroom room, String code, Language language) {
        LmsUploads.Upload upload = uploads.get(room, code);
        ClassReport report = recount.complete(room);
        return new Matching(
                code,
                upload.file(),
                sources(room.course(), report.syllabus().graded(), language),
                upload.choices(),
                MatchRows.of(
                        upload.file().people(),
                        sink -> gradebook.each(report, student -> sink.accept(graded(student)))));
    }

    private List<Source> sources(Classroom room, Language language) {
        List<GradedWork> graded = grades.work(room.course(), room.cohort()).stream()
                .filter(work -> !work.isPractice())
                .toList();
        return sources(room.course(), graded, language);
    }

    /** In the order of {@link #graded}. */
    private static List<Source> sources(LiveCourse course, List<GradedWork> graded, Language language) {
        if (graded.isEmpty()) {
            throw new Refusal(409, "lmsfile.noGradedWork");
        }
        Stream<Source> totals = Stream.of(
                total("grade", "lmsfile.grade", language, course.title(), "Onbai"),
                total("so-far", "lmsfile.soFar", language));
        Stream<Source> work = graded.stream()
                .limit(MOST_WORK)
                .map(one -> new Source(one.work().path().replace('/', '-'), List.of(one.title()), false));
        return Stream.concat(totals, work).toList();
    }

    private static Source total(String key, String titleKey, Language language, String... otherTitles) {
        return new Source(
                key, Lists.asList(language.text(titleKey), language.other().text(titleKey), otherTitles), true);
    }

    private static GradedStudent graded(Student student) {
        Totals totals = student.totals();
        boolean waits = !totals.pending().isEmpty();
        List<Figure> figures =
                new ArrayList<>(List.of(new Figure(totals.grade(), waits), new Figure(totals.soFar(), waits)));
        for (int i = 0; i < totals.scores().size(); i++) {
            figures.add(new Figure(totals.scores().get(i), totals.pending().contains(i + 1L)));
        }
        return new GradedStudent(
                student.id(),
                student.name(),
                student.number(),
                student.listEmail(),
                student.email(),
                student.confirmed(),
                figures);
    }
}
