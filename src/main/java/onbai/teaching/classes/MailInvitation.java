package onbai.teaching.classes;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.mail.Letter;
import onbai.platform.mail.MailJob;
import onbai.platform.mail.Mailer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Language;
import onbai.platform.web.LinkCode;

/** Mails the unclaimed places of a class list a link each. The link is made as the mail leaves. */
@Singleton
@JobKind("mail-invitation")
record MailInvitation(Sql sql, Jobs jobs, Catalog catalog, Mailer mailer, RateLimiter limiter, Clock clock)
        implements MailJob<MailInvitation.Order> {
    static final String PATH = "/invitation/";
    private static final Duration LINK_LIFE = Duration.ofDays(14);
    private static final Limit BY_INSTRUCTOR = new Limit("mail-roster", 20, Duration.ofHours(1));
    private static final String UNCLAIMED =
            "select id, md5(claim_code || email) as version from open_place where email <> '' and ";

    record Order(long place, Language language) {}

    record Unclaimed(long id, String version) {}

    record Invited(long id, long courseId, String email, String claimCode) {}

    /**
     * Returns how many were queued. A place is not mailed twice in eight days, unless its link or address changes. A mail
     * that failed is tried again at once.
     */
    int queue(Classroom room, Language language) {
        limiter.require(BY_INSTRUCTOR, Long.toString(room.viewer().id()));
        mailer.require();
        List<Unclaimed> places = sql.query(UNCLAIMED + "course_id = :course order by id")
                .bind("course", room.course().id())
                .mapTo(Unclaimed.class)
                .list();
        return sql.inTransaction(() -> {
            long again = jobsOf(places).values().stream()
                    .filter(job -> job.hasFailed() && jobs.retry(job.id()))
                    .count();
            long added = places.stream()
                    .map(place ->
                            NewJob.of(kind(), new Order(place.id(), language)).once(place.version()))
                    .flatMap(job -> jobs.enqueue(job).stream())
                    .count();
            return Math.toIntExact(again + added);
        });
    }

    /** How far each place's mail has come, by the place's id. It lacks those that have had none lately. */
    Map<Long, Jobs.Progress> progress(List<Roster.Place> shown) {
        List<Unclaimed> places = sql.query(UNCLAIMED + "id = any (:ids)")
                .bindArray("ids", Long.class, Lists.transform(shown, Roster.Place::id))
                .mapTo(Unclaimed.class)
                .list();
        Map<String, Jobs.Known> known = jobsOf(places);
        Map<Long, Jobs.Progress> progress = new HashMap<>();
        places.forEach(place -> Optional.ofNullable(known.get(place.version()))
                .ifPresent(job -> progress.put(place.id(), job.progress())));
        return progress;
    }

    private Map<String, Jobs.Known> jobsOf(List<Unclaimed> places) {
        return jobs.withKeys(kind(), Lists.transform(places, Unclaimed::version));
    }

    /** The code of the place that a mailed link leads to. Once that is claimed, the code serves only its holder. */
    String open(String token) {
        return sql.query("""
                select claim_code from roster_invitation join roster_place using (claim_code)
                where token_hash = sha256(convert_to(:token, 'UTF8')) and (expires_at > :now or claimed_by is not null)""")
                .bindMap(Map.of("token", token, "now", clock.instant()))
                .mapTo(String.class)
                .findOne()
                .orElseThrow(Invitations::spent);
    }

    @Override
    public void run(Order order) {
        sql.query("select * from roster_place where id = :id and claimed_by is null and not closed")
                .bind("id", order.place())
                .mapTo(Invited.class)
                .findOne()
                .ifPresent(
                        place -> catalog.findOrFail(place.courseId()).ifPresent(course -> send(order, place, course)));
    }

    private void send(Order order, Invited place, LiveCourse course) {
        String token = LinkCode.create();
        sql.update("""
                insert into roster_invitation (token_hash, place_id, claim_code, expires_at)
                values (sha256(convert_to(:token, 'UTF8')), :place, :code, :expires)""")
                .bindMap(Map.of("token", token, "place", place.id(), "code", place.claimCode()))
                .bind("expires", clock.instant().plus(LINK_LIFE))
                .execute();
        mailer.send(new Letter(
                place.email(),
                order.language().text("mail.invitationSubject", course.title()),
                order.language().text("mail.invitationText", course.title(), mailer.link(PATH + token))));
    }
}
