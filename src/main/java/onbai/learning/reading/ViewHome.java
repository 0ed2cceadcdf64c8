package onbai.learning.reading;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.Staff;
import onbai.learning.agenda.Agendas;
import onbai.learning.certificates.Certificates;
import onbai.learning.enrolment.Memberships;
import onbai.learning.news.ReadNews;
import onbai.learning.review.ReviewQueue;
import onbai.people.account.Viewer;
import onbai.platform.web.Language;

/** Gathers a member's {@link Home}. */
@Singleton
record ViewHome(
        Catalog catalog,
        ViewCourses courses,
        Memberships memberships,
        Staff staff,
        ReviewQueue reviewQueue,
        Certificates certificates,
        Agendas agendas,
        ReadNews news) {
    Home of(Viewer member, Language language) {
        Optional<Viewer> viewer = Optional.of(member);
        Set<Long> roles = staff.courses(member);
        List<CourseView> staffed = catalog.courses().stream()
                .filter(course -> roles.contains(course.id()))
                .map(course -> courses.one(course, viewer))
                .toList();
        List<CourseView> joined = memberships.coursesOf(member.id()).stream()
                .filter(course -> !roles.contains(course))
                .flatMap(course -> catalog.find(course).stream())
                .map(course -> courses.asLearner(course, viewer))
                .toList();
        boolean newcomer = joined.isEmpty() && staffed.isEmpty();
        return new Home(
                reviewQueue.today(member).due().size(),
                joined.stream().filter(view -> view.next() != null).toList(),
                joined.stream()
                        .filter(view -> view.progress().finished()
                                && certificates.of(member.id(), view.course()).isEmpty())
                        .toList(),
                agendas.of(member),
                news.unseen(member, language),
                staffed,
                newcomer,
                newcomer ? courses.all(viewer, language) : List.of(),
                member.admin(),
                staff.writesAny(member),
                member.zone());
    }
}
