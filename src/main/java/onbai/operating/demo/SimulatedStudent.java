package onbai.operating.demo;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.WorkRules;
import onbai.core.grading.CheckpointRules;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.Allowance;
import onbai.core.standing.Answer;
import onbai.learning.record.Work;

/** One simulated student's way through a course: they study until today or until they give up, and some review. */
final class SimulatedStudent {
    private static final int TERM_DAYS = 60;
    private static final int MOST_TRIES = 4;
    private static final int MOST_ATTEMPTS = 3;
    private static final int MOST_REVIEWS = 3;
    private static final double REVIEWERS = 0.25;

    /** How often an average student would give up on the way through the whole course. */
    private static final double GIVING_UP = 0.45;

    private final SimulatedWork work;
    private final Material material;

    private final Instant now;
    private final SplittableRandom random;
    private final List<LikelyAnswers> met = new ArrayList<>();

    /** In standard deviations. */
    private final double ability;

    /** Above 1, they forget faster than the scheduler expects. */
    private final double forgetfulness;

    private Instant time;

    SimulatedStudent(SimulatedWork work, Material material, int number, Instant now) {
        this.work = work;
        this.material = material;

        this.now = now.truncatedTo(SECONDS);
        random = new SplittableRandom(number);
        ability = random.nextGaussian();
        forgetfulness = Math.exp(0.5 * random.nextGaussian() - 0.3 * ability);
        time = this.now.minus(1, DAYS).minusSeconds(seconds(TERM_DAYS * random.nextDouble()));
    }

    void study() {
        List<LiveLesson> lessons = material.course().lessons();
        double daysPerLesson = TERM_DAYS * random.nextDouble(0.3, 1.1) / lessons.size();
        boolean gaveUp = false;
        for (LiveLesson lesson : lessons) {
            boolean finished = take(lesson);
            gaveUp = random.nextDouble() < (finished ? hazard(lesson) : 0.3);
            Instant next = time.plusSeconds(seconds(daysPerLesson * random.nextDouble(0.2, 1.8)));
            if (gaveUp || !finished || next.isAfter(now.minusSeconds(seconds(0.2)))) {
                break;
            }
            time = lesson.next() == null ? time : next;
        }
        if (random.nextDouble() < REVIEWERS) {
            Instant until = gaveUp ? time : now;
            met.forEach(question -> review(question, until));
        }
    }

    /** Every seventh lesson or so is one that loses people. */
    private double hazard(LiveLesson lesson) {
        double steepness = lesson.position() % 7 == 2 ? 3.5 : 0.6;
        return steepness
                * Math.exp(-0.5 * ability)
                * GIVING_UP
                / material.course().lessons().size();
    }

    private boolean take(LiveLesson lesson) {
        if (lesson.isCheckpoint()) {
            return sit(lesson);
        } else if (lesson.items().isEmpty()) {
            work.recording().passage(work.account(), lesson, moment());
        }
        for (LiveItem item : lesson.items()) {
            if (!(item.kind().isWork() ? run(item) : practise(material.question(item)))) {
                return false;
            }
        }
        return true;
    }

    private boolean practise(LikelyAnswers question) {
        met.add(question);
        work.practise(question.answer(knows(question.difficulty()), random), moment(), true);
        for (int tries = 1; !work.state(question.item()).done() && tries < MOST_TRIES; tries++) {
            work.practise(question.answer(knows(question.difficulty() - 0.6 - 0.3 * tries), random), moment(), false);
        }
        return work.state(question.item()).done();
    }

    private boolean sit(LiveLesson checkpoint) {
        CheckpointRules rules = CheckpointRules.of(checkpoint.content());
        List<SimulatedWork.Submitted> made = new ArrayList<>();
        while (made.size() < MOST_ATTEMPTS) {
            List<LikelyAnswers> questions = draw(checkpoint, rules.draw());
            double practice = 0.7 * made.size();
            List<LikelyAnswers.Reply> replies = questions.stream()
                    .map(question -> question.answer(knows(question.difficulty() - practice), random))
                    .toList();
            SimulatedWork.Submitted attempt = work.attempt(checkpoint, made.size() + 1, replies, moment(), moment());
            made.add(attempt);
            if (attempt.passed() || !new Allowance(rules.attempts(), made.size(), List.of(), false).mayStart()) {
                if (WorkRules.of(checkpoint.content()).keysWith(false).areDue(true, false)) {
                    work.seeKeys(made, replies, time);
                    questions.stream()
                            .filter(question -> !question.item().kind().isWork())
                            .forEach(met::add);
                }
                return attempt.passed();
            }
        }
        return false;
    }

    private List<LikelyAnswers> draw(LiveLesson checkpoint, int count) {
        List<LiveItem> items = new ArrayList<>(checkpoint.items());
        while (items.size() > count) {
            items.remove(random.nextInt(items.size()));
        }
        return items.stream().map(material::question).toList();
    }

    private boolean run(LiveItem item) {
        if (!Work.of(item).isGraded()) {
            work.lab(item, moment());
            return true;
        } else if (item.kind() == Answer.Kind.WRITTEN) {
            work.handIn(item, moment());
            return true;
        }
        boolean solves = knows(-2.5);
        work.program(item, solves ? SimulatedWork.CASES : random.nextInt(1, SimulatedWork.CASES), moment());
        return solves;
    }

    private void review(LikelyAnswers question, Instant until) {
        for (int i = 0; i < MOST_REVIEWS && work.state(question.item()).done(); i++) {
            Schedule schedule = requireNonNull(work.state(question.item()).schedule());
            Instant at = schedule.due().plusSeconds(seconds(random.nextDouble(1, 4)));
            if (at.isAfter(until)) {
                return;
            }
            double recall = Fsrs.DEFAULT.recall(
                    schedule.memory(),
                    Duration.between(schedule.reviewedAt(), at).toDays());
            work.practise(question.answer(random.nextDouble() < Math.pow(recall, forgetfulness), random), at, true);
        }
    }

    /** The Rasch model, in which an average student gets three in four average questions right. */
    private boolean knows(double difficulty) {
        return random.nextDouble() < 1 / (1 + Math.exp(difficulty - ability - 1.2));
    }

    private Instant moment() {
        time = Collections.min(List.of(now, time.plusSeconds(random.nextInt(10, 70))));
        return time;
    }

    private static long seconds(double days) {
        return (long) (days * DAYS.getDuration().toSeconds());
    }
}
