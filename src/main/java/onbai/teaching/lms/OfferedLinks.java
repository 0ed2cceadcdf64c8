package onbai.teaching.lms;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Work;
import onbai.platform.lti.PickedLinks.Link;

/** What a teacher can link of a course. Drafts and practice with no points are left out. */
public record OfferedLinks(List<Link> course, List<Link> work, List<Link> lessons) {

    static OfferedLinks of(LiveCourse course, List<GradedWork> all) {
        List<GradedWork> graded = all.stream().filter(one -> !one.isPractice()).toList();
        Set<Work> scored = graded.stream().map(GradedWork::work).collect(toSet());
        return new OfferedLinks(
                Stream.of(LinkTarget.home(course.id()), LinkTarget.grade(course.id()))
                        .filter(target -> !target.isGraded() || !graded.isEmpty())
                        .map(target -> link(course.title(), target))
                        .toList(),
                graded.stream()
                        .map(one -> link(title(one, graded), LinkTarget.of(course.id(), one.work())))
                        .toList(),
                course.lessons().stream()
                        .filter(lesson -> !scored.contains(Work.checkpoint(lesson.id())))
                        .map(lesson -> link(lesson.title(), LinkTarget.of(lesson)))
                        .toList());
    }

    List<Link> among(List<String> keys) {
        Set<String> wanted = Set.copyOf(keys);
        return Stream.of(course, work, lessons)
                .flatMap(List::stream)
                .filter(link -> wanted.contains(link.target()))
                .toList();
    }

    /** An item's own title may quote its question, and the LMS shows a link's before the lesson opens. */
    private static String title(GradedWork work, List<GradedWork> graded) {
        LiveLesson lesson = work.lesson();
        if (lesson == null) {
            return work.title();
        }
        List<GradedWork> inLesson =
                graded.stream().filter(one -> lesson.equals(one.lesson())).toList();
        return lesson.title() + (inLesson.size() == 1 ? "" : " (" + (inLesson.indexOf(work) + 1) + ")");
    }

    private static Link link(String title, LinkTarget target) {
        return new Link(title, target.key(), target.isGraded());
    }
}
