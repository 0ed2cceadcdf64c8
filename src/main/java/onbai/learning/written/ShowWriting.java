package onbai.learning.written;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveItem;
import onbai.core.course.WorkRules;
import onbai.core.standing.Attempt;
import onbai.core.standing.Mark;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import onbai.learning.schedule.Terms;
import onbai.people.files.PersonalFiles;

/** Gathers what a student may see of their written work. It checks no access. */
@Singleton
public record ShowWriting(
        WrittenAnswers answers,
        Marks marks,
        WrittenDrafts drafts,
        PersonalFiles files,
        Schedules schedules,
        WorkResults results) {

    public HandedIn of(WrittenAnswer answer) {
        return new HandedIn(
                answer,
                files.find(answer.writing().files()),
                marks.released(answer).orElse(null));
    }

    /** For each of these students. The number of statements does not grow with them. */
    public Map<Long, WritingTurn> turns(Map<Long, StudentDates> students, LiveItem item) {
        Map<Long, WritingTurn.Latest> latest = answers.latest(students.keySet(), item.id());
        return Maps.transformEntries(
                schedules.terms(students, item.lesson(), WorkRules.of(item.content())),
                (student, terms) -> new WritingTurn(
                        item, requireNonNull(terms), latest.getOrDefault(student, WritingTurn.Latest.NONE)));
    }

    public WritingStatus status(long student, LiveItem item) {
        Terms terms = schedules.terms(student, item.lesson(), WorkRules.of(item.content()));
        WrittenDrafts.Draft draft = drafts.of(student, item.id());
        List<HandedIn> handedIn = Lists.reverse(answers.of(student, item.id())).stream()
                .filter(answer -> !answer.isReplaced() && answer.attemptId() == null)
                .map(this::of)
                .toList();
        Work work = Work.of(item);
        List<Attempt> attempts = results.attempts(ImmutableSetMultimap.of(student, work), item.course())
                .row(student)
                .getOrDefault(work, List.of());
        return new WritingStatus(
                item,
                terms,
                draft.writing(),
                draft.revision(),
                files.find(draft.writing().files()),
                handedIn,
                Mark.of(results.of(student, item.course(), work), terms.dates(), attempts, terms.now()));
    }
}
