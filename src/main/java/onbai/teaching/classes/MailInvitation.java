package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.mail.Letter;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** Mails the unclaimed places of a class list a link each. The link is made as the mail leaves. */
@Singleton
class MailInvitation implements JobHandler<MailInvitation.Order> {
    static final String PATH = "/invitation/";
    private static final Duration LINK_LIFE = Duration.ofDays(14);

    record Order(long place, Language language) {}

    private record Place(String email, String code, long course) {}

    private final Database database;
    private final Jobs jobs;
    private final Catalog catalog;
    private final Mailer mailer;
    private final Clock clock;

    MailInvitation(Database database, Jobs jobs, Catalog catalog, Mailer mailer, Clock clock) {
        this.database = database;
        this.jobs = jobs;
        this.catalog = catalog;
        this.mailer = mailer;
        this.clock = clock;
    }

    /** Returns how many were queued. A place is not mailed twice in eight days, unless its link or address changes. */
    int queue(LiveCourse course, Language language) {
        mailer.require();
        return database.inTransaction(() -> (int) database
                .list(
                        """
                        select id, md5(claim_code || email) as version from roster_place
                        where course_id = ? and claimed_by is null and email <> '' order by id""",
                        row -> NewJob.of(kind(), new Order(row.asLong("id"), language))
                                .once(row.text("version")),
                        course.id())
                .stream()
                .flatMap(job -> jobs.enqueue(job).stream())
                .count());
    }

    /** The code of the place that a mailed link leads to. */
    String open(String token) {
        return database.first("""
                        select claim_code from roster_invitation join roster_place using (claim_code)
                        where token_hash = sha256(convert_to(?, 'UTF8')) and expires_at > ? and claimed_by is null""", row -> row.text("claim_code"), token, clock.instant())
                .orElseThrow(() -> new Refusal(404, "classes.linkSpent"));
    }

    @Override
    public String kind() {
        return "mail-invitation";
    }

    @Override
    public Class<Order> payloadType() {
        return Order.class;
    }

    @Override
    public int mostTries() {
        return Mailer.TRIES;
    }

    @Override
    public void run(Order order) {
        database.first(
                        "select email, claim_code, course_id from roster_place where id = ? and claimed_by is null",
                        row -> new Place(row.text("email"), row.text("claim_code"), row.asLong("course_id")),
                        order.place())
                .ifPresent(place -> catalog.find(place.course()).ifPresent(course -> send(order, place, course)));
    }

    private void send(Order order, Place place, LiveCourse course) {
        String token = LinkCode.create();
        database.update("""
                insert into roster_invitation (token_hash, place_id, claim_code, expires_at)
                values (sha256(convert_to(?, 'UTF8')), ?, ?, ?)""", token, order.place(), place.code(), clock.instant().plus(LINK_LIFE));
        mailer.send(new Letter(
                place.email(),
                order.language().text("mail.invitationSubject", course.title()),
                order.language().text("mail.invitationText", course.title(), mailer.link(PATH + token))));
    }
}
