package onbai.operating.cli;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.ReviewLog.Review;
import onbai.platform.csv.Table;
import org.jspecify.annotations.Nullable;

/** A review log as CSV. Its days are UTC days. */
final class ReviewLogFile {
    private static final List<String> COLUMNS = List.of("card_id", "review_time", "review_rating");
    private static final long MAX_BYTES = 200L << 20;

    /** As milliseconds this is in 1973, and as seconds in 5138, so it tells the two apart. */
    private static final long FIRST_MILLIS = 100_000_000_000L;

    private static final long LAST_MILLIS = 100 * FIRST_MILLIS;

    private final Path file;
    private final Map<String, Long> cards = new HashMap<>();
    private final List<Review> reviews = new ArrayList<>();

    private ReviewLogFile(Path file) {
        this.file = file;
    }

    static List<Review> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw Failure.badInput(file + " is not a file.");
        } else if (Files.size(file) > MAX_BYTES) {
            throw Failure.badInput(file + " is larger than 200 MB. Fit its newest reviews.");
        }
        try {
            return new ReviewLogFile(file).parse(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw Failure.badInput(file + " is not UTF-8. Save it as CSV UTF-8.");
        } catch (UncheckedIOException e) {
            throw Failure.badInput(file + " has a broken quote: " + e.getMessage());
        }
    }

    private List<Review> parse(String text) {
        Table table = Table.find(text, header -> names(header).containsAll(COLUMNS))
                .orElseThrow(() -> Failure.badInput(file + " needs a header with " + String.join(", ", COLUMNS) + "."));
        int[] at = COLUMNS.stream().mapToInt(names(table.header())::indexOf).toArray();
        table.forEachRow(row -> add(row.line(), row.cell(at[0]), row.cell(at[1]), row.cell(at[2])));
        return reviews;
    }

    private void add(long line, String card, String time, String rating) {
        Double value = number(rating);
        if (card.isEmpty()) {
            throw bad(line, "card_id is empty");
        } else if (value == null || value < 0 || value > 4 || value != Math.rint(value)) {
            throw bad(line, "review_rating is \"" + rating + "\", not 1, 2, 3 or 4");
        } else if (value > 0) {
            // Anki logs a change of schedule by hand with the rating 0, and that is no review.
            long millis = millis(line, time);
            long id = cards.computeIfAbsent(card, unused -> (long) cards.size());
            reviews.add(new Review(id, millis, TimeUnit.MILLISECONDS.toDays(millis), Rating.of(value.intValue())));
        }
    }

    private long millis(long line, String time) {
        // A spreadsheet's 1.77E+12 has lost the day.
        Double number = time.contains("E") ? null : number(time);
        if (number != null && number >= 0 && number < LAST_MILLIS) {
            return Math.round(number < FIRST_MILLIS ? number * 1_000 : number);
        }
        try {
            var at = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                    time.replace(' ', 'T'), Instant::from, LocalDateTime::from);
            return (at instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : (Instant) at).toEpochMilli();
        } catch (DateTimeParseException | ArithmeticException e) {
            throw bad(
                    line,
                    "review_time is \"" + time + "\", not milliseconds since 1970 or a time like 2026-03-01T20:59Z");
        }
    }

    /** Nearly all are whole, and those are read several times as fast. */
    private static @Nullable Double number(String text) {
        Long whole = Longs.tryParse(text);
        return whole == null ? Doubles.tryParse(text) : Double.valueOf(whole);
    }

    private static List<String> names(List<String> header) {
        return header.stream()
                .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[ -]", "_"))
                .toList();
    }

    private Failure bad(long line, String cause) {
        return Failure.badInput(file + ":" + line + ": " + cause + ".");
    }
}
