package onbai.teaching.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import onbai.platform.web.Paging;

/**
 * One page of a searchable, sortable list of students.
 *
 * @param page the instructor's page that shows it, such as {@code /memory}
 * @param lesson the number of one among those that the memory map shows; 0 for the first of them
 */
public record StudentTable(
        ClassReport report, String page, Listing listing, Paging paging, List<Student> students, int lesson) {

    public String url() {
        return url(listing, lesson);
    }

    public String sortUrl(Object column) {
        return url(listing.by(column), lesson);
    }

    /** All its pages, as a file. */
    public String csvUrl() {
        return report.room()
                .filtered(listing.on("/api/v1" + report.room().course().url() + "/gradebook.csv"));
    }

    /** To write to all who have the listing's need. */
    public String writeUrl() {
        return report.room()
                .url("/notices?need=" + requireNonNull(listing.need()).label());
    }

    public String absenteesUrl() {
        return url(listing.ofAbsentees(), lesson);
    }

    /** The same students at other lessons. */
    public String rangeUrl(LessonRange range) {
        return url(listing, range.first()) + "&page=" + paging.page();
    }

    public List<LessonRange> ranges() {
        return LessonRange.maps(report.syllabus().lessons().size());
    }

    public LessonRange range() {
        List<LessonRange> ranges = ranges();
        return ranges.stream()
                .filter(range -> lesson <= range.last())
                .findFirst()
                .orElse(ranges.get(0));
    }

    public List<Need> needs() {
        return List.of(Need.values());
    }

    private String url(Listing wanted, int atLesson) {
        return report.room().url(wanted.on(page) + (atLesson > 1 ? "&lesson=" + atLesson : ""));
    }
}
