package onbai.operating.demo;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Schedule;
import onbai.learning.record.Work;
import onbai.operating.demo.HandIn.Paper;
import onbai.operating.demo.Question.Answer;
import onbai.operating.demo.Rows.Into;

/** One simulated student's way through a course: they study until today or until they give up, and some review. */
final class Learner {
    private static final int TERM_DAYS = 60;
    private static final int MOST_TRIES = 4;
    private static final int MOST_SITTINGS = 3;
    private static final int MOST_REVIEWS = 3;
    private static final double REVIEWERS = 0.25;

    /** How often an average student would give up on the way through the whole course. */
    private static final double GIVING_UP = 0.45;

    private final HandIn handIn;
    private final Rows rows;
    private final Material material;
    private final long account;
    private final Instant now;
    private final SplittableRandom random;
    private final List<Trail> trails = new ArrayList<>();

    /** In standard deviations. */
    private final double ability;

    /** Above 1, they forget faster than the scheduler expects. */
    private final double forgetfulness;

    private Instant time;

    Learner(HandIn handIn, Material material, int number, Instant now) {
        this.handIn = handIn;
        this.rows = handIn.rows();
        this.material = material;
        this.account = handIn.account();
        this.now = now.truncatedTo(SECONDS);
        random = new SplittableRandom(number);
        ability = random.nextGaussian();
        forgetfulness = Math.exp(0.5 * random.nextGaussian() - 0.3 * ability);
        time = this.now.minus(1, DAYS).minusSeconds(seconds(TERM_DAYS * random.nextDouble()));
    }

    void study(long cohort) {
        Instant enrolled = time;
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
        boolean reviews = random.nextDouble() < REVIEWERS;
        Instant active = time;
        for (Trail trail : trails) {
            if (reviews) {
                review(trail, gaveUp ? time : now);
            }
            active = Collections.max(List.of(active, trail.close()));
        }
        rows.add(Into.ENROLMENT, material.course().id(), account, enrolled, active, cohort);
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
            rows.add(Into.LESSON_PASSAGE, account, material.course().id(), lesson.id(), moment());
        }
        for (LiveItem item : lesson.items()) {
            if (!(Material.isActivity(item) ? work(item) : practise(material.question(item)))) {
                return false;
            }
        }
        return true;
    }

    private boolean practise(Question question) {
        var trail = new Trail(rows, account, question, question.answer(knows(question.difficulty()), random), moment());
        trails.add(trail);
        for (int tries = 1; !trail.isDone() && tries < MOST_TRIES; tries++) {
            trail.retry(question.answer(knows(question.difficulty() - 0.6 - 0.3 * tries), random), moment());
        }
        return trail.isDone();
    }

    private boolean sit(LiveLesson checkpoint) {
        CheckpointRules rules = CheckpointRules.of(checkpoint.content());
        int allowed = requireNonNullElse(rules.attempts(), Integer.MAX_VALUE);
        List<Paper> papers = new ArrayList<>();
        Paper paper;
        do {
            paper = paper(checkpoint, rules.draw(), 0.7 * papers.size());
            papers.add(paper);
        } while (!paper.passes(rules) && papers.size() < Math.min(allowed, MOST_SITTINGS));
        boolean keysShown = paper.passes(rules) || papers.size() == allowed;
        handIn.checkpoint(checkpoint, rules, papers, keysShown);
        for (int i = 0; keysShown && i < paper.answers().size(); i++) {
            trails.add(new Trail(
                    rows, account, paper.questions().get(i), paper.answers().get(i), time));
        }
        return paper.passes(rules);
    }

    private Paper paper(LiveLesson checkpoint, int draw, double practice) {
        List<LiveItem> items = new ArrayList<>(checkpoint.items());
        while (items.size() > draw) {
            items.remove(random.nextInt(items.size()));
        }
        List<Question> questions = items.stream().map(material::question).toList();
        List<Answer> answers = questions.stream()
                .map(question -> question.answer(knows(question.difficulty() - practice), random))
                .toList();
        return new Paper(questions, answers, moment(), moment());
    }

    private boolean work(LiveItem item) {
        Work work = Work.of(item);
        if (!work.isGraded()) {
            handIn.mark(work, 1, true, moment());
            return true;
        }
        boolean solves = knows(-2.5);
        handIn.program(item, solves ? HandIn.CASES : random.nextInt(1, HandIn.CASES), moment());
        return solves;
    }

    private void review(Trail trail, Instant until) {
        for (int i = 0; i < MOST_REVIEWS && trail.isDone(); i++) {
            Schedule schedule = trail.schedule();
            Instant at = schedule.due().plusSeconds(seconds(random.nextDouble(1, 4)));
            if (at.isAfter(until)) {
                return;
            }
            double recall = Fsrs.DEFAULT.recall(
                    schedule.memory(),
                    Duration.between(schedule.reviewedAt(), at).toDays());
            trail.review(trail.question.answer(random.nextDouble() < Math.pow(recall, forgetfulness), random), at);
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
