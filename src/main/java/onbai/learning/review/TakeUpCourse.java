package onbai.learning.review;

import jakarta.inject.Singleton;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Memberships;
import onbai.learning.record.RecordOfWork;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** Has the queue bring a course's questions and cards, so many a day, without a visit to their lessons. */
@Singleton
record TakeUpCourse(Sql sql, RecordOfWork record, Memberships memberships, ReviewPlans plans) {

    /** It enrols them, as an answer would. With 0 a day, it stops. */
    void setPace(Viewer learner, LiveCourse course, int newPerDay) {
        record.change(learner.id(), unused -> {
            if (newPerDay > 0) {
                memberships.begin(learner.id(), course);
                if (!memberships.coursesOf(learner.id()).contains(course.id())) {
                    throw new Refusal(409, "cards.notInCourse");
                }
            }
            sql.update(
                            newPerDay == 0
                                    ? "delete from course_intake where (account_id, course_id) = (:learner, :course)"
                                    : """
                            insert into course_intake values (:learner, :course, :pace)
                            on conflict (account_id, course_id) do update set new_per_day = excluded.new_per_day""")
                    .bindMap(Map.of("learner", learner.id(), "course", course.id(), "pace", newPerDay))
                    .execute();
            plans.reopen(learner.id());
        });
    }
}
