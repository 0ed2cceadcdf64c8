package onbai.learning.reading;

import java.time.ZoneId;
import java.util.List;
import onbai.learning.agenda.Agenda;
import onbai.learning.news.ReadNews;

/**
 * What a member has to do today.
 *
 * @param due how many items wait in review
 * @param studying the courses that they are in and have not finished, the one last worked on first
 * @param uncertified those that they have finished, until they take the certificate
 * @param staffed the courses in which they have been given a role
 * @param newcomer they have no course of their own yet, and are {@code offered} the catalogue
 */
public record Home(
        int due,
        List<CourseView> studying,
        List<CourseView> uncertified,
        Agenda agenda,
        List<ReadNews.Line> news,
        List<CourseView> staffed,
        boolean newcomer,
        List<CourseView> offered,
        boolean admin,
        boolean writes,
        ZoneId zone) {
    public boolean teaches() {
        return admin || staffed.stream().anyMatch(CourseView::teaches);
    }

    /** Whether they are a learner with nothing left for today. */
    public boolean isFree() {
        return due == 0 && studying.isEmpty() && agenda.thisWeek().isEmpty() && staffed.isEmpty() && !newcomer;
    }
}
