package onbai.teaching.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.grading.PlainTex;
import onbai.core.standing.Percent;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Progress;
import onbai.learning.record.Work;
import onbai.platform.mail.Address;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/**
 * One line of a report.
 *
 * @param confirmed whether the account's address is
 * @param listName from the class list, or empty, as are {@code listEmail} and the number
 * @param cohort its name, or empty
 */
public record Student(
        Syllabus syllabus,
        long id,
        String name,
        String email,
        boolean confirmed,
        String listName,
        String listEmail,
        String number,
        String cohort,
        Instant activeAt,
        Duration idle,
        Totals totals) {
    private static final int LONGEST_QUOTE = 60;

    public Student {
        email = Address.shown(email);
    }

    /** Their name on the class list, if it differs from their account's. */
    public String otherName() {
        return listName.equalsIgnoreCase(name) ? "" : listName;
    }

    /** What tells them from a namesake, or empty. */
    public String details() {
        return Stream.of(email, otherName(), number)
                .filter(part -> !part.isEmpty())
                .collect(joining(" · "));
    }

    public Progress progress() {
        return new Progress(totals.lessonsDone(), syllabus.lessons().size());
    }

    public String page() {
        return "/students/" + id;
    }

    public PercentCell grade() {
        return PercentCell.ofScore(totals.grade());
    }

    public PercentCell soFar() {
        return PercentCell.ofScore(totals.soFar());
    }

    public PercentCell firstTry() {
        return PercentCell.ofScore(totals.firstTry());
    }

    public PercentCell recall() {
        return PercentCell.ofRecall(totals.recall());
    }

    public List<PercentCell> scores() {
        return Streams.mapWithIndex(
                        totals.scores().stream(),
                        (score, index) -> totals.pending().contains(index + 1)
                                ? PercentCell.ofPending(score)
                                : PercentCell.ofScore(score))
                .toList();
    }

    /** The titles of their work that is still being marked. While there is any, their grade can only rise. */
    public List<String> beingMarked() {
        return totals.pending().stream()
                .map(column -> syllabus.graded().get(column.intValue() - 1).title())
                .toList();
    }

    public List<PercentCell> lessons() {
        return new LessonRange(1, totals.lessons().size()).tiles(this);
    }

    /** The most pressing first. */
    public List<Concern> concerns() {
        return totals.concerns().all();
    }

    /** Why they have this need, or an empty text. */
    public String reason(@Nullable Need need, Language language) {
        return concerns().stream()
                .filter(concern -> concern.need() == need)
                .findFirst()
                .map(concern ->
                        language.text("report.reason_" + concern.need().label(), subject(concern), amount(concern)))
                .orElse("");
    }

    private String subject(Concern concern) {
        return switch (concern.need()) {
            case BEHIND ->
                syllabus.course()
                        .findLesson(concern.subject())
                        .map(LiveLesson::title)
                        .orElse("");
            case CHECKPOINT -> title(Work.checkpoint(concern.subject()));
            case CODE -> title(new Work(Work.Kind.CODE, concern.subject()));
            case STUCK ->
                syllabus.course()
                        .findItem(concern.subject())
                        .map(Student::quote)
                        .orElse("");
            case AWAY -> syllabus.lessons().get(totals.lessons().place()).title();
            case GUESSING, FORGETTING -> "";
        };
    }

    private String title(Work work) {
        return syllabus.find(work).map(GradedWork::title).orElse("");
    }

    private Number amount(Concern concern) {
        return switch (concern.need()) {
            case AWAY -> idle.toDays();
            case CHECKPOINT, CODE, GUESSING -> Percent.of(concern.amount());
            case BEHIND, STUCK, FORGETTING -> concern.amount();
        };
    }

    private static String quote(LiveItem item) {
        String text = PlainTex.text(item.content().prompt()).strip();
        int cut = text.lastIndexOf(' ', LONGEST_QUOTE);
        return text.length() <= LONGEST_QUOTE || cut < 0 ? text : text.substring(0, cut) + "…";
    }
}
