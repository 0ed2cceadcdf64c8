package onbai.authoring.exchange.anki;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Comparators;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.authoring.exchange.bank.CardProgress;
import onbai.authoring.exchange.bank.Learner;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.StudyDay;
import onbai.core.standing.PastStudy;

/** Reads the reviews and the schedules of a collection's cards. Its statements end with the connection. */
final class CardLogs {

    /** Anki's types of card. */
    static final int NEW = 0;

    static final int LEARNING = 1;
    static final int REVIEW = 2;
    static final int RELEARNING = 3;

    /** Its queue for a suspended card. */
    static final int SUSPENDED = -1;

    /** A {@code due} above this is a time in seconds, and else a day. */
    private static final long MOST_DAYS = 1_000_000_000;

    private static final int MOST_REVIEWS_OF_A_CARD = 500;
    private static final double USUAL_DIFFICULTY = 5;
    private static final double LEAST_STABILITY = 0.001;
    private static final Instant EARLIEST = Instant.parse("2000-01-01T00:00:00Z");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Learner learner;
    private final LocalDate firstDay;
    private final PreparedStatement cards;
    private final PreparedStatement log;

    CardLogs(Connection connection, Learner learner, boolean inTables) throws SQLException {
        this.learner = learner;
        try (Statement sql = connection.createStatement()) {
            firstDay = firstDay(sql, inTables);
            // The file may have no index, and is a copy of our own.
            sql.executeUpdate("create index onbai_cards on cards (nid); create index onbai_log on revlog (cid, id)");
        }
        cards = connection.prepareStatement("""
                select id, ord, type, queue, iif(odid and odue, odue, due) as due, ivl, "left", ifnull(data, '') as data
                from cards where nid = ? limit 1000""");
        // An ease of 0 is a change by hand. A type of 3 with no factor is cramming, which leaves the schedule alone.
        log = connection.prepareStatement("""
                select id, ease, type from revlog
                where cid = ? and ease in (1, 2, 3, 4) and not (type = 3 and factor = 0) and id >= ? order by id desc limit ?""");
    }

    /** By the card's number in the note, from 1. */
    Map<Integer, CardProgress> ofNote(long note) throws SQLException {
        Map<Integer, CardProgress> progress = new HashMap<>();
        cards.setLong(1, note);
        try (ResultSet card = cards.executeQuery()) {
            while (card.next()) {
                PastStudy study = card.getInt("type") == NEW ? null : study(card);
                progress.put(card.getInt("ord") + 1, new CardProgress(study, card.getInt("queue") == SUSPENDED));
            }
        }
        return progress;
    }

    /** A card whose log was left out gets the one review that its interval implies. */
    private PastStudy study(ResultSet card) throws SQLException {
        Instant due = due(card.getLong("due"));
        int interval = Ints.constrainToRange(card.getInt("ivl"), 0, Fsrs.MAX_INTERVAL_DAYS);
        JsonNode data = json(card.getString("data"));
        List<PastStudy.Rated> ratings = new ArrayList<>();
        boolean isWhole = readLog(card.getLong("id"), ratings);
        if (ratings.isEmpty()) {
            Instant at = data.path("lrt").isNumber()
                    ? time(data.path("lrt").asLong())
                    : due.minus(Duration.ofDays(interval));
            ratings.add(new PastStudy.Rated(Comparators.min(at, learner.now()), Rating.GOOD));
        }
        Memory memory = data.path("s").isNumber() && data.path("d").isNumber()
                ? memory(data.path("s").asDouble(), data.path("d").asDouble())
                : isWhole || interval == 0 ? null : memory(interval, USUAL_DIFFICULTY);
        // The last digits of "left" count the steps that it has yet to take.
        Integer step = switch (card.getInt("type")) {
            case LEARNING -> card.getInt("left") % 1000 > 1 ? 0 : 1;
            case RELEARNING -> 0;
            default -> null;
        };
        return new PastStudy(ratings, memory, step, due);
    }

    /** Says whether it begins where the card was first learned. */
    private boolean readLog(long card, List<PastStudy.Rated> ratings) throws SQLException {
        log.setLong(1, card);
        log.setLong(2, EARLIEST.toEpochMilli());
        log.setInt(3, MOST_REVIEWS_OF_A_CARD);
        boolean learned = false;
        try (ResultSet row = log.executeQuery()) {
            while (row.next()) {
                Instant at = Comparators.min(Instant.ofEpochMilli(row.getLong("id")), learner.now());
                ratings.add(0, new PastStudy.Rated(at, Rating.of(row.getInt("ease"))));
                learned = row.getInt("type") == 0;
            }
        }
        return learned;
    }

    private Instant due(long due) {
        return due > MOST_DAYS
                ? time(due)
                : time(StudyDay.start(firstDay.plusDays(Math.max(due, -MOST_DAYS)), learner.zone())
                        .getEpochSecond());
    }

    /** The nearest that can be true. */
    private Instant time(long seconds) {
        Instant latest = learner.now().plus(Duration.ofDays(Fsrs.MAX_INTERVAL_DAYS));
        return Instant.ofEpochSecond(
                Longs.constrainToRange(seconds, EARLIEST.getEpochSecond(), latest.getEpochSecond()));
    }

    private static Memory memory(double stability, double difficulty) {
        return new Memory(
                Doubles.constrainToRange(stability, LEAST_STABILITY, Fsrs.MAX_INTERVAL_DAYS),
                Doubles.constrainToRange(difficulty, 1, 10));
    }

    /** Due days count from the date on which the collection was made, where it was made. */
    private LocalDate firstDay(Statement sql, boolean inTables) throws SQLException {
        try (ResultSet row = sql.executeQuery(
                inTables
                        ? "select crt, ifnull((select val from config where key = 'creationOffset'), '') from col"
                        : "select crt, ifnull(conf, '') from col")) {
            if (!row.next()) {
                throw new SQLException("it does not say when it was made");
            }
            JsonNode setting = json(row.getString(2));
            JsonNode minutesWest = inTables ? setting : setting.path("creationOffset");
            ZoneId zone = minutesWest.isInt() && Math.abs(minutesWest.asLong()) * 60 <= ZoneOffset.MAX.getTotalSeconds()
                    ? ZoneOffset.ofTotalSeconds(-60 * minutesWest.asInt())
                    : learner.zone();
            return LocalDate.ofInstant(time(row.getLong(1)), zone);
        }
    }

    /** Add-ons have kept all sorts of things in these columns. */
    private static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException other) {
            return JSON.missingNode();
        }
    }
}
