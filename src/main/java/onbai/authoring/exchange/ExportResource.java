package onbai.authoring.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.authoring.exchange.anki.AnkiNote;
import onbai.authoring.exchange.anki.ApkgExport;
import onbai.authoring.exchange.bank.Outbound;
import onbai.authoring.exchange.decks.OwnNotes;
import onbai.authoring.exchange.moodle.GiftExport;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.catalog.store.StoredFiles;
import onbai.learning.cards.Deck;
import onbai.learning.cards.Decks;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Download;
import onbai.platform.web.Language;
import org.apache.commons.io.function.Uncheck;
import org.jboss.resteasy.reactive.RestQuery;

/** Downloads: a student's cards and review log, and a course's questions for its authors. */
@Path("/")
public class ExportResource {
    private static final Limit PER_ACCOUNT = new Limit("export", 60, Duration.ofHours(1));

    private record Review(long itemId, Instant reviewedAt, int rating) {
        String line() {
            return itemId + "," + reviewedAt.toEpochMilli() + "," + rating + "\n";
        }
    }

    private final Caller caller;
    private final Catalog catalog;
    private final Staff staff;
    private final StudiedItems studied;
    private final Decks decks;
    private final OwnNotes ownNotes;
    private final StoredFiles files;
    private final Sql sql;
    private final RateLimiter limiter;
    private final Clock clock;

    ExportResource(
            Caller caller,
            Catalog catalog,
            Staff staff,
            StudiedItems studied,
            Decks decks,
            OwnNotes ownNotes,
            StoredFiles files,
            Sql sql,
            RateLimiter limiter,
            Clock clock) {
        this.caller = caller;
        this.catalog = catalog;
        this.staff = staff;
        this.studied = studied;
        this.decks = decks;
        this.ownNotes = ownNotes;
        this.files = files;
        this.sql = sql;
        this.limiter = limiter;
        this.clock = clock;
    }

    /** Everything, or else one course, or one deck of their own or {@code all} of those. */
    @GET
    @Path("export/cards.apkg")
    public Response cards(@RestQuery @DefaultValue("") String course, @RestQuery @DefaultValue("") String deck) {
        Viewer student = admit();
        Collection<LiveCourse> courses =
                !course.isEmpty() ? List.of(catalog.course(course)) : deck.isEmpty() ? catalog.courses() : List.of();
        List<Deck> own = deck.equals("all") || (deck.isEmpty() && course.isEmpty())
                ? decks.of(student.id())
                : deck.isEmpty()
                        ? List.of()
                        : List.of(decks.own(student.id(), Objects.requireNonNullElse(Longs.tryParse(deck), 0L)));
        var export = new ApkgExport(caller.siteUrl(), clock.instant(), student.zone());
        Outbound outbound = export.outbound((sha256, name) -> Optional.of(files.content(sha256)));
        Language language = caller.language();
        Stream<AnkiNote> notes = Stream.concat(
                courses.stream().flatMap(live -> studied.of(student, live, outbound)),
                own.stream().flatMap(one -> ownNotes.of(student.id(), one, language, export)));
        return Download.of("onbai-cards.apkg", "application/zip", out -> export.write(notes, out));
    }

    @GET
    @Path("export/reviews.csv")
    public Response reviews() {
        long student = admit().id();
        return Download.of("onbai-reviews.csv", "text/csv;charset=UTF-8", out -> {
            try (Writer csv = text(out)) {
                csv.write("card_id,review_time,review_rating\n");
                sql.stream(
                        sql.query(
                                        "select item_id, reviewed_at, rating from standing_review where account_id = :student order by reviewed_at, number")
                                .bind("student", student),
                        Review.class,
                        review -> Uncheck.run(() -> csv.write(review.line())));
            }
        });
    }

    @GET
    @Path("export/{course}/questions.gift")
    public Response questions(String course) {
        LiveCourse live = catalog.course(course);
        staff.require(admit(), live, Staff.Role.AUTHOR);
        String site = caller.siteUrl();
        return Download.of(
                live.segment() + ".gift",
                "text/plain;charset=UTF-8",
                out -> new GiftExport(live.content(), site, files::content, text(out)).write());
    }

    private Viewer admit() {
        Viewer viewer = caller.signedIn();
        limiter.require(PER_ACCOUNT, Long.toString(viewer.id()));
        return viewer;
    }

    private static Writer text(OutputStream out) {
        return new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }
}
