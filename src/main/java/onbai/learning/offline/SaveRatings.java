package onbai.learning.offline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.StudyDay;
import onbai.core.standing.Answer;
import onbai.core.standing.Judgement;
import onbai.learning.offline.RatedItems.Rated;
import onbai.learning.offline.SentRating.Subject;
import onbai.learning.record.History;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.learning.review.ReviewQueue;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.jspecify.annotations.Nullable;

/** Takes ratings that were given earlier into the record, each once and at its own time. */
@Singleton
record SaveRatings(
        Sql sql, RatedItems items, RecordOfWork record, ReviewQueue queue, RateLimiter limiter, Clock clock) {
    private static final Limit PER_LEARNER = new Limit("ratings", 20_000, Duration.ofHours(1));

    /** No device waits so long. An older time is that of a clock that was reset. */
    private static final Duration LONGEST_WAIT = Duration.ofDays(5 * 365);

    /** A late review has its item's whole history replayed. */
    private static final int MOST_REVIEWS_OF_AN_ITEM = 1_000;

    /** {@code refused} are the keys of those that cannot be saved, however often they are sent. */
    record Receipt(int saved, List<String> refused) {}

    Receipt save(Viewer learner, List<SentRating> sent) {
        limiter.require(PER_LEARNER, Long.toString(learner.id()), sent.size());
        Instant dayStart = StudyDay.start(clock.instant(), 0, learner.zone());
        Map<Boolean, List<SentRating>> byLateness = inOrderOfTime(sent).stream()
                .collect(partitioningBy(one -> one.at().isBefore(dayStart)));
        Receipt earlier = write(learner, requireNonNull(byLateness.get(true)));
        if (earlier.saved() > 0) {
            queue.chooseAgain(learner);
        }
        List<SentRating> todays = requireNonNull(byLateness.get(false));
        if (todays.stream().anyMatch(one -> one.round() == null)) {
            // The day is planned first, so that what a device has asked counts towards the cap and the new cards.
            queue.today(learner);
        }
        Receipt later = write(learner, todays);
        return new Receipt(
                earlier.saved() + later.saved(),
                ImmutableList.copyOf(Iterables.concat(earlier.refused(), later.refused())));
    }

    private Receipt write(Viewer learner, List<SentRating> sent) {
        if (sent.isEmpty()) {
            return new Receipt(0, List.of());
        }
        return record.write(learner.id(), recording -> {
            // Under the lock, so that no card is deleted meanwhile.
            Map<Subject, Rated> rated =
                    items.find(learner, sent.stream().map(SentRating::subject).toList());
            recording.load(rated.values().stream().map(Rated::key).toList());
            Set<String> used = usedKeys(learner, sent);
            List<String> taken = new ArrayList<>();
            List<String> refused = new ArrayList<>();
            int saved = 0;
            for (SentRating rating : sent) {
                if (!used.add(rating.key())) {
                    continue;
                }
                Rated item = rated.get(rating.subject());
                if (item == null || !accepts(item, recording.history(item.key()))) {
                    refused.add(rating.key());
                    continue;
                }
                taken.add(rating.key());
                if (!repeatsAShowing(rating, recording.history(item.key()))) {
                    recording.review(item.key(), answer(recording, item, rating), rating.rating(), rating.at());
                    saved++;
                }
            }
            sql.update("insert into sent_rating (account_id, key) select :id, unnest(:keys)")
                    .bindMethods(learner)
                    .bindArray("keys", String.class, taken)
                    .execute();
            return new Receipt(saved, refused);
        });
    }

    /** Keys are kept for good, as reviews are: a rating of any age is taken, so one whose key was gone would count twice. */
    private Set<String> usedKeys(Viewer learner, List<SentRating> sent) {
        return sql.query("select key from sent_rating where account_id = :id and key = any (:keys)")
                .bindMethods(learner)
                .bindArray(
                        "keys", String.class, sent.stream().map(SentRating::key).toList())
                .mapTo(String.class)
                .collect(toCollection(HashSet::new));
    }

    /** Those whose time cannot be true count as given just now, and keep their order. */
    private List<SentRating> inOrderOfTime(List<SentRating> sent) {
        Instant now = clock.instant();
        Comparator<SentRating> byTime = Comparator.comparing(SentRating::at).thenComparing(SentRating::rating);
        List<SentRating> timed = new ArrayList<>();
        for (SentRating one : sent.stream().sorted(byTime).toList()) {
            boolean credible = !one.at().isAfter(now) && one.at().isAfter(now.minus(LONGEST_WAIT));
            Instant at = credible ? one.at() : now.minus(sent.size() - timed.size(), ChronoUnit.MICROS);
            timed.add(new SentRating(one.key(), one.subject(), one.rating(), at, one.round()));
        }
        timed.sort(byTime);
        return timed;
    }

    /** What is in review stays so, though it was retired or locked meanwhile. Only a card can enter by a rating. */
    private static boolean accepts(Rated item, History history) {
        return history.state().schedule() == null
                ? item.mayBegin()
                : history.state().reviews() < MOST_REVIEWS_OF_AN_ITEM;
    }

    /** A card that is rated in two tabs is reviewed once. */
    private static boolean repeatsAShowing(SentRating rating, History history) {
        Schedule schedule = history.state().schedule();
        Integer round = rating.round();
        return round != null
                && schedule != null
                && round != schedule.reviews()
                && history.planner().day(rating.at()).equals(history.planner().day(schedule.reviewedAt()));
    }

    /** Rating a course's card answers it, as in its lesson. To rate one's own recall of a question answers nothing. */
    private static @Nullable Integer answer(Recording recording, Rated item, SentRating rating) {
        LiveItem card = item.card();
        if (card == null) {
            return null;
        }
        List<String> parts = List.of(Integer.toString(rating.rating().value()));
        var judgement = Judgement.of(Judgement.Source.GRADER, card.type().grade(card.showing(0), parts), rating.at());
        return recording.answer(
                item.key().accountId(), card, new Answer(card.version(), rating.at(), 0, parts), judgement);
    }
}
