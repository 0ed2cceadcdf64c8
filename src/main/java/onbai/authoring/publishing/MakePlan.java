package onbai.authoring.publishing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ListMultimap;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import onbai.authoring.effects.CompareLearners;
import onbai.authoring.effects.Findings;
import onbai.authoring.effects.SettingChange;
import onbai.authoring.publishing.Plan.Change;
import onbai.authoring.publishing.Plan.Changed;
import onbai.authoring.publishing.Plan.Regrade;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.catalog.store.KnownContent;
import onbai.catalog.store.KnownItem;
import onbai.catalog.store.KnownLesson;
import onbai.core.course.Item;
import onbai.core.course.Typos;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.learning.regrade.GivenAnswers;
import onbai.platform.database.Sql;

/** Works out what putting a revision on the site does to students. Staff count for nothing here. */
@Singleton
record MakePlan(
        Sql sql,
        GivenAnswers givenAnswers,
        AcceptedAnswers accepted,
        ItemVersions versions,
        CompareGrades compareGrades,
        CompareLearners compareLearners) {

    /** {@code current} is empty for a new course, and for one that cannot be loaded. */
    Plan run(KnownContent known, Optional<LiveCourse> current, LiveCourse next, boolean withdrawn) {
        var difference = new Difference(known, next);
        Findings findings =
                current.map(before -> compareLearners.run(before, next)).orElseGet(Findings::none);
        Set<Long> others = new HashSet<>(findings.learners());
        GradeEffect grades = current.map(before -> compareGrades.of(before, next, others::add))
                .orElse(GradeEffect.NONE);
        Map<Long, Regrade> regrades = regrades(next, judgedAnew(difference, current, next), others);
        var learners = new AffectedLearners(next.id(), difference, others, sql);
        Map<Long, String> gone = versions.readable(
                difference.items.get(Change.RETIRED).stream()
                        .map(id -> requireNonNull(difference.oldItems.get(id)).version())
                        .toList(),
                item -> OneLine.excerpt(item.prompt().text()));
        return new Plan(
                next.slug(),
                next.lessons().size(),
                false,
                withdrawn,
                entries(difference.lessons, (change, id) -> {
                    KnownLesson old = difference.oldLessons.get(id);
                    Optional<LiveLesson> lesson = next.findLesson(id);
                    String slug = lesson.map(LiveLesson::slug)
                            .orElseGet(() -> requireNonNull(old).slug());
                    String title = lesson.map(LiveLesson::title)
                            .orElseGet(() -> requireNonNull(old).title());
                    String from = change == Change.MOVED ? requireNonNull(old).slug() : "";
                    return new Changed(slug, slug, from, OneLine.excerpt(title), learners.ofLesson(id), Regrade.NONE);
                }),
                entries(difference.items, (change, id) -> {
                    KnownItem old = difference.oldItems.get(id);
                    if (change == Change.RETIRED) {
                        String text = gone.getOrDefault(requireNonNull(old).version(), "");
                        return new Changed(
                                old.publicId(), old.lesson().slug(), "", text, learners.ofItem(id), Regrade.NONE);
                    }
                    LiveItem item = next.findItem(id).orElseThrow();
                    return new Changed(
                            item.publicId(),
                            item.lesson().slug(),
                            change == Change.MOVED
                                    ? requireNonNull(old).lesson().slug()
                                    : "",
                            OneLine.excerpt(item.content().prompt().text()),
                            learners.ofItem(id),
                            change == Change.REKEYED ? regrades.getOrDefault(id, Regrade.NONE) : Regrade.NONE);
                }),
                learners.total(),
                regrades.values().stream().reduce(Regrade.NONE, Regrade::plus),
                grades,
                findings.effects(),
                current.filter(unused -> !isUnopened(known, withdrawn))
                        .map(before -> SettingChange.changed(before, next, OneLine::excerpt))
                        .orElse(List.of()));
    }

    /** As a course that was started in the browser: nobody has met its settings, so they are new and not changed. */
    private static boolean isUnopened(KnownContent known, boolean withdrawn) {
        return withdrawn && known.lessons().stream().allMatch(KnownLesson::neverListed);
    }

    /** Those with a new key, and every one with a blank if the course takes typed answers otherwise. */
    private static List<Long> judgedAnew(Difference difference, Optional<LiveCourse> current, LiveCourse next) {
        Set<Long> items = new LinkedHashSet<>(difference.items.get(Change.REKEYED));
        current.filter(before -> !before.lang().equals(next.lang())
                        || Typos.of(before.content().settings())
                                != Typos.of(next.content().settings()))
                .ifPresent(before -> next.itemsAndDrafts().stream()
                        .filter(item -> item.lesson().isListed()
                                && !item.content().blanks().isEmpty())
                        .filter(item -> before.findItem(item.id()).isPresent())
                        .forEach(item -> items.add(item.id())));
        return List.copyOf(items);
    }

    /** An item with a damaged version is left out, since the answers to that version cannot be judged. */
    private Map<Long, Regrade> regrades(LiveCourse next, List<Long> rekeyed, Set<Long> answerers) {
        Map<Long, Regrade> byItem = new HashMap<>();
        Set<Long> damaged = versions.withDamagedVersions(rekeyed);
        rekeyed.stream()
                .filter(id -> !damaged.contains(id))
                .flatMap(id -> next.findItem(id).stream())
                .forEach(item -> {
                    Item key = accepted.addedTo(item);
                    givenAnswers.ofLearners(
                            item,
                            group -> group.rejudge(key).ifPresent(grade -> {
                                int answers = group.accounts().size();
                                answerers.addAll(group.accounts());
                                byItem.merge(
                                        item.id(),
                                        grade.score() > group.score()
                                                ? new Regrade(answers, 0)
                                                : new Regrade(0, answers),
                                        Regrade::plus);
                            }));
                });
        return byItem;
    }

    private static Map<Change, List<Changed>> entries(
            ListMultimap<Change, Long> changed, BiFunction<Change, Long, Changed> describe) {
        Map<Change, List<Changed>> entries = new EnumMap<>(Change.class);
        changed.asMap()
                .forEach((change, ids) -> entries.put(
                        change,
                        ids.stream().map(id -> describe.apply(change, id)).toList()));
        return entries;
    }
}
