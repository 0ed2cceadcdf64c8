package onbai.learning.exam;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import onbai.learning.review.ReviewableItems;
import onbai.people.account.Viewer;

/** Gathers the page of one subject. */
@Singleton
record ViewExam(Exams exams, PlanExams plans, ChoosePractice practice, DeckContents decks) {

    ExamView of(Viewer learner, ReviewableItems reviewable, Subject subject) {
        // Today's extra reviews are chosen first, so that the page shows those that the queue will bring.
        plans.today(learner, reviewable);
        Optional<Exam> set = exams.of(learner, reviewable).stream()
                .filter(exam -> exam.subject().equals(subject))
                .findFirst();
        List<Exam> scheduled = exams.scheduled(learner, subject);
        return new ExamView(
                subject,
                exams.today(learner),
                set.or(() -> scheduled.stream().findFirst())
                        .map(exam -> plans.foresee(learner, reviewable, exam))
                        .orElse(null),
                set.isPresent(),
                scheduled,
                practice.lessons(reviewable, subject),
                decks.subdecks(subject),
                decks.countUnmet(learner, subject),
                practice.recentMisses(learner, reviewable, subject.source().query())
                        .size());
    }
}
