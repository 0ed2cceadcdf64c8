package onbai.authoring.exchange.anki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import onbai.authoring.exchange.bank.Html;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.StudyDay;
import onbai.core.standing.Review;

/** Fills an Anki collection that was made at the start of the learner's day, so that a due day counts from today. */
final class CollectionWriter {

    private static final long BASIC = 1_700_000_000_001L;
    private static final long CLOZE = 1_700_000_000_002L;

    /** Anki's types of review. */
    private static final int LOGGED_LEARNING = 0;

    private static final int LOGGED_REVIEW = 1;
    private static final int LOGGED_RELEARNING = 2;

    private final Connection connection;
    private final Instant now;
    private final ZoneId zone;
    private final PreparedStatement notes;
    private final PreparedStatement cards;
    private final PreparedStatement log;
    private final Map<String, Long> deckIds = new LinkedHashMap<>();
    private final Multiset<Long> clashes = HashMultiset.create();

    /** Anki reads an id as the time of creation, in milliseconds. */
    private long lastId;

    private int position;

    /** Its statements end with the connection. */
    CollectionWriter(Connection connection, Instant now, ZoneId zone) throws SQLException, IOException {
        this.connection = connection;
        this.now = now;
        this.zone = zone;
        lastId = now.minus(Duration.ofHours(1)).toEpochMilli();
        connection.setAutoCommit(false);
        try (Statement schema = connection.createStatement()) {
            schema.executeUpdate(resource("schema.sql"));
        }
        notes = connection.prepareStatement("insert into notes values (?, ?, ?, ?, -1, ?, ?, ?, ?, 0, '')");
        cards = connection.prepareStatement(
                "insert into cards values (?, ?, ?, ?, ?, -1, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, ?)");
        log = connection.prepareStatement("insert or ignore into revlog values (?, ?, -1, ?, ?, ?, 2500, 0, ?)");
    }

    @SuppressWarnings("deprecation") // Anki finds duplicates by SHA-1.
    void add(AnkiNote note) throws SQLException {
        long id = ++lastId;
        String words = Html.words(note.front());
        long checksum = Long.parseLong(
                Hashing.sha1().hashString(words, UTF_8).toString().substring(0, 8), 16);
        String fields =
                note.front().replace('\u001f', ' ') + '\u001f' + note.back().replace('\u001f', ' ');
        String tags = note.tags().isEmpty() ? "" : " " + note.tags() + " ";
        run(notes, id, note.guid(), note.cloze() ? CLOZE : BASIC, now.getEpochSecond(), tags, fields, words, checksum);
        String name =
                note.deck().stream().map(part -> part.replaceAll(":{2,}", ":")).collect(joining("::"));
        long deck = deckIds.computeIfAbsent(name, unused -> now.toEpochMilli() + deckIds.size());
        position++;
        for (var card : note.cards().entrySet()) {
            addCard(++lastId, id, deck, card.getKey() - 1, card.getValue());
            addLog(lastId, card.getValue().log());
        }
    }

    void finish() throws SQLException, IOException {
        JsonNode settings = new ObjectMapper().readTree(resource("collection.json"));
        Instant made = StudyDay.start(StudyDay.of(now, zone), zone);
        ObjectNode conf = settings.withObjectProperty("conf")
                .put("nextPos", position + 1)
                .put("rollover", made.atZone(zone).getHour())
                .put("creationOffset", -made.atZone(zone).getOffset().getTotalSeconds() / 60);
        ObjectNode decks = settings.withObjectProperty("decks");
        deckIds.forEach((name, id) -> {
            ObjectNode deck = decks.path("1").deepCopy();
            decks.set(id.toString(), deck.put("id", id).put("name", name));
        });
        try (var col =
                connection.prepareStatement("insert into col values (1, ?, ?, ?, 11, 0, 0, 0, ?, ?, ?, ?, '{}')")) {
            long millis = now.toEpochMilli();
            run(
                    col,
                    made.getEpochSecond(),
                    millis,
                    millis,
                    conf,
                    settings.path("models"),
                    decks,
                    settings.path("dconf"));
        }
        connection.commit();
    }

    /** Anki takes the last review to lie one interval before due. A card in its steps is due at a time, in seconds. */
    private void addCard(long id, long note, long deck, int ordinal, AnkiNote.Study study) throws SQLException {
        Schedule schedule = study.schedule();
        long changed = now.getEpochSecond();
        if (schedule == null) {
            int queue = study.suspended() ? CardLogs.SUSPENDED : CardLogs.NEW;
            run(cards, id, note, deck, ordinal, changed, CardLogs.NEW, queue, position, 0, 0, 0, 0, 0, "{}");
            return;
        }
        int type = schedule.graduated()
                ? CardLogs.REVIEW
                : schedule.relearning() ? CardLogs.RELEARNING : CardLogs.LEARNING;
        int queue = study.suspended() ? CardLogs.SUSPENDED : schedule.graduated() ? CardLogs.REVIEW : CardLogs.LEARNING;
        long due = schedule.graduated()
                ? ChronoUnit.DAYS.between(StudyDay.of(now, zone), StudyDay.of(schedule.due(), zone))
                : schedule.due().getEpochSecond();
        long interval = type == CardLogs.LEARNING ? 0 : days(schedule.reviewedAt(), schedule.due());
        int stepsLeft =
                schedule.graduated() ? 0 : type == CardLogs.LEARNING && Objects.equals(schedule.step(), 0) ? 2 : 1;
        String fsrs = String.format(
                Locale.ROOT,
                "{\"s\":%.4f,\"d\":%.3f,\"lrt\":%d}",
                schedule.memory().stability(),
                schedule.memory().difficulty(),
                schedule.reviewedAt().getEpochSecond());
        run(
                cards,
                id,
                note,
                deck,
                ordinal,
                changed,
                type,
                queue,
                due,
                interval,
                2500,
                schedule.reviews(),
                schedule.lapses(),
                stepsLeft,
                fsrs);
    }

    /** An interval is in days, or in seconds if it is negative. A review's time is its id, so two cannot share one. */
    private void addLog(long card, List<Review> reviews) throws SQLException {
        Schedule before = null;
        long lastInterval = 0;
        for (Review review : reviews) {
            long interval = review.step() == null
                    ? days(review.reviewedAt(), review.due())
                    : -Math.max(
                            1,
                            Duration.between(review.reviewedAt(), review.due()).toSeconds());
            int type = before != null && before.graduated()
                    ? LOGGED_REVIEW
                    : before != null && before.relearning() ? LOGGED_RELEARNING : LOGGED_LEARNING;
            long at = review.reviewedAt().toEpochMilli();
            long id = at;
            while (run(log, id, card, review.rating(), interval, lastInterval, type) == 0) {
                id = at + clashes.add(at, 1) + 1;
            }
            before = review.after(before);
            lastInterval = interval;
        }
    }

    private long days(Instant from, Instant to) {
        return Math.max(1, StudyDay.between(from, to, zone));
    }

    private static int run(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement.executeUpdate();
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(CollectionWriter.class, "/anki/" + name), UTF_8);
    }
}
