package onbai.teaching.analysis;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Answer;
import onbai.core.statistics.ItemAnalysis;
import onbai.learning.runs.Runs;
import onbai.platform.database.Sql;
import onbai.teaching.classes.Classroom;
import onbai.teaching.sums.PartialSums;
import org.jspecify.annotations.Nullable;

/** Item analysis of lessons, each as a test of its own, in one pass over the parts of the class that have changed. */
@Singleton
public record Analyse(Sql sql, Runs runs, AnswerSheets sheets, PartialSums partialSums, RegradeStakes stakes) {
    /** A course up to this long is always analysed as a whole, so that all its pages share their sums. */
    private static final int MOST_LESSONS_TOGETHER = 100;

    /** {@code awaitsRegrade}: its key is not the item's present one, or has had answers accepted, since the last regrade. */
    private static final String VERSIONS = """
            select version.id, version.item_id as item,
                   (version.key_digest <> live.key_digest and last.key_digest is distinct from live.key_digest)
                   or exists (select from accepted_answer
                              where (item_id, key_digest) = (live.item_id, live.key_digest) and withdrawn_at is null
                                and accepted_at > coalesce(last.ordered_at, '-infinity')) as awaits_regrade
            from item_version live join item_version version using (item_id)
            left join lateral (select key_digest, ordered_at from regrade join item_version on item_version.id = item_version_id
                               where regrade.item_id = live.item_id and state <> 'stopped'
                               order by regrade.id desc limit 1) last on true
            where live.id = any (:live) order by version.id""";

    private record Version(long id, long item, boolean awaitsRegrade) {}

    /** {@code tests} is a digest of which versions count for which question of which lesson. */
    private record Topic(long course, @Nullable Long cohort, HashCode tests) {}

    private record Asked(LiveLesson lesson, List<LiveItem> questions) {
        static List<Asked> in(List<LiveLesson> lessons) {
            return lessons.stream()
                    .map(lesson -> new Asked(
                            lesson,
                            lesson.items().stream().filter(Analyse::isQuestion).toList()))
                    .toList();
        }

        TestSums.Test test() {
            return new TestSums.Test(lesson.id(), lesson.isCheckpoint(), questions.size());
        }
    }

    /** Cards have no score, and code and labs in a lesson keep their own records. */
    static boolean isQuestion(LiveItem item) {
        return item.kind() == Answer.Kind.QUESTION || item.lesson().isCheckpoint();
    }

    /** Packs and adds up a whole course ahead of its first analysis. */
    public void prepare(LiveCourse course) {
        List<Asked> lessons = Asked.in(course.lessons());
        sums(course, null, lessons, versions(lessons));
    }

    /** How many questions do. The class is not added up unless some key has changed. */
    long awaitingRegrade(Classroom room) {
        List<LiveLesson> all = room.course().lessons();
        if (versions(Asked.in(all)).values().stream().noneMatch(Version::awaitsRegrade)) {
            return 0;
        }
        return lessons(room, all).stream()
                .flatMap(lesson -> lesson.questions().stream())
                .filter(QuestionFigures::awaitsRegrade)
                .count();
    }

    LessonFigures lesson(Classroom room, LiveLesson lesson) {
        List<LiveLesson> all = room.course().lessons();
        return lesson.isListed() && all.size() <= MOST_LESSONS_TOGETHER
                ? lessons(room, all).get(lesson.position())
                : lessons(room, List.of(lesson)).get(0);
    }

    List<LessonFigures> lessons(Classroom room, List<LiveLesson> wanted) {
        List<Asked> lessons = Asked.in(wanted);
        ListMultimap<Long, Version> versions = versions(lessons);
        TestSums sums = sums(room.course(), room.cohortId(), lessons, versions);
        Multiset<Long> lost = lostRuns(room.course(), lessons);
        List<LessonFigures> figures = new ArrayList<>();
        for (Asked asked : lessons) {
            List<LiveItem> questions = asked.questions();
            ItemAnalysis analysis = sums.of(asked.test());
            figures.add(new LessonFigures(
                    asked.lesson(),
                    analysis.students(),
                    analysis.alpha(),
                    IntStream.range(0, questions.size())
                            .mapToObj(i -> new QuestionFigures(
                                    questions.get(i),
                                    analysis.item(i),
                                    versions.get(questions.get(i).id()).stream()
                                                    .anyMatch(version ->
                                                            version.awaitsRegrade() && sums.hasAnswers(version.id()))
                                            && stakes.couldChangeAScore(room, questions.get(i)),
                                    lost.count(questions.get(i).id())))
                            .toList()));
        }
        return figures;
    }

    private TestSums sums(
            LiveCourse course, @Nullable Long cohort, List<Asked> lessons, ListMultimap<Long, Version> versions) {
        Map<Long, TestSums.Place> places = new HashMap<>();
        Hasher digest = Hashing.murmur3_128().newHasher();
        for (Asked asked : lessons) {
            TestSums.Test test = asked.test();
            digest.putLong(-test.lesson()).putBoolean(test.isCheckpoint());
            List<LiveItem> questions = asked.questions();
            for (int i = 0; i < questions.size(); i++) {
                for (Version version : versions.get(questions.get(i).id())) {
                    places.put(version.id(), new TestSums.Place(test, i));
                    digest.putLong(version.id()).putInt(i);
                }
            }
        }
        return partialSums.total(
                new Topic(course.id(), cohort, digest.hash()),
                sheets.parts(course, cohort),
                TestSums::new,
                unused -> true,
                (changed, sums) -> sheets.stream(
                        course,
                        cohort,
                        changed,
                        sheet -> sums.of(sheet.student(), sheet.stamp()).add(sheet, places)));
    }

    /** By item. */
    private ListMultimap<Long, Version> versions(List<Asked> lessons) {
        List<Long> live = lessons.stream()
                .flatMap(asked -> asked.questions().stream())
                .map(LiveItem::version)
                .toList();
        return Multimaps.index(
                sql.query(VERSIONS)
                        .bindArray("live", Long.class, live)
                        .mapTo(Version.class)
                        .list(),
                Version::item);
    }

    /** An item for each program whose run was lost. */
    private Multiset<Long> lostRuns(LiveCourse course, List<Asked> lessons) {
        List<Long> code = lessons.stream()
                .flatMap(asked -> asked.questions().stream())
                .filter(item -> item.kind().isRun())
                .map(LiveItem::id)
                .toList();
        return HashMultiset.create(
                code.isEmpty() ? List.of() : Lists.transform(runs.stranded(course, code), Runs.Submitted::itemId));
    }
}
