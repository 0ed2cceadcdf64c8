package onbai.learning.offline;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import onbai.core.scheduling.Rating;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A rating as a device sends it.
 *
 * @param at by the device's clock, which may be wrong
 * @param round how many reviews the item had when it was shown, if the device was in touch with the site then
 */
record SentRating(
        String key,
        Subject subject,
        Rating rating,
        Instant at,
        @Nullable Integer round) {
    static final int MOST_AT_ONCE = 1_000;
    private static final int LONGEST_KEY = 255;

    /** What was rated: one of the learner's own cards, or an item of a course. */
    sealed interface Subject {}

    record OwnCard(long id) implements Subject {}

    record CourseItem(String course, String item) implements Subject {}

    /** Either, as our own pages name it: no rename changes this id. */
    record ById(long id) implements Subject {}

    /** Refuses all for one that is malformed, and names it by its place, from 1. */
    static List<SentRating> allOf(@Nullable JsonNode body) {
        JsonNode reviews = body == null ? null : body.get("reviews");
        if (reviews == null || !reviews.isArray() || reviews.size() > MOST_AT_ONCE) {
            throw Refusal.invalid("offline.needsReviews", MOST_AT_ONCE);
        }
        return Streams.mapWithIndex(reviews.valueStream(), (review, index) -> of(requireNonNull(review), index + 1))
                .toList();
    }

    private static SentRating of(JsonNode review, long place) {
        String key = text(review, "key");
        JsonNode rating = review.path("rating");
        JsonNode round = review.path("round");
        if (key.isEmpty() || key.length() > LONGEST_KEY) {
            throw Refusal.invalid("offline.needsKey", place, LONGEST_KEY);
        } else if (!rating.isInt() || rating.intValue() < 1 || rating.intValue() > 4) {
            throw Refusal.invalid("offline.needsRating", place);
        }
        return new SentRating(
                key,
                subject(review, place),
                Rating.of(rating.intValue()),
                time(text(review, "at"), place),
                round.isInt() ? round.intValue() : null);
    }

    private static Subject subject(JsonNode review, long place) {
        Long id = Longs.tryParse(text(review, "itemId"));
        if (id != null) {
            return new ById(id);
        }
        Long card = Longs.tryParse(text(review, "card"));
        var item = new CourseItem(text(review, "course"), text(review, "item"));
        if (card != null && item.item().isEmpty()) {
            return new OwnCard(card);
        } else if (review.hasNonNull("card")
                || item.course().isEmpty()
                || item.item().isEmpty()) {
            throw Refusal.invalid("offline.needsSubject", place);
        }
        return item;
    }

    /** PostgreSQL keeps microseconds. */
    private static Instant time(String text, long place) {
        try {
            return OffsetDateTime.parse(text).toInstant().truncatedTo(ChronoUnit.MICROS);
        } catch (DateTimeParseException unreadable) {
            throw Refusal.invalid("offline.needsTime", place);
        }
    }

    /** Empty for what is missing, and for what PostgreSQL could not store. */
    private static String text(JsonNode review, String name) {
        JsonNode value = review.path(name);
        String text = value.isTextual() || value.isNumber() ? value.asText() : "";
        boolean storable = text.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
        return storable ? text : "";
    }
}
