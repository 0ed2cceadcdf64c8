package onbai.learning.news;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.jobs.RecurringJob;
import onbai.platform.mail.Mailer;

/** Orders a mail for each person who has news that they have not seen, and has not just had one. */
@Singleton
@JobKind("gather-news")
record GatherNews(Sql sql, News news, Jobs jobs, Mailer mailer, Clock clock) implements RecurringJob {
    /** Takes {@link #window}. */
    static final String MAY_BE_MAILED = """
             from account left join news_mail on account_id = id
            where confirmed and not locked and coalesce(wanted, true) and coalesce(mailed_at <= :restedSince, true)
            and id in (select account_id from news where state = 'new' and happened_at between :oldest and :latest)
            """;

    /** Someone who is on the site sees it there first. */
    private static final Duration WAIT = Duration.ofMinutes(10);

    private static final Duration BETWEEN_MAILS = Duration.ofHours(4);
    private static final Duration TOO_OLD_TO_MAIL = Duration.ofDays(3);
    private static final Duration KEPT = Duration.ofDays(365);

    static Map<String, Instant> window(Instant now) {
        return Map.of(
                "restedSince",
                now.minus(BETWEEN_MAILS),
                "oldest",
                now.minus(TOO_OLD_TO_MAIL),
                "latest",
                now.minus(WAIT));
    }

    @Override
    public Duration every() {
        return Duration.ofMinutes(15);
    }

    @Override
    public void run(Instant quarter) {
        Instant now = clock.instant();
        if (quarter.equals(quarter.truncatedTo(ChronoUnit.DAYS))) {
            news.forget(now.minus(KEPT));
        }
        if (mailer.isConfigured()) {
            // One order a period, however far behind the mail server is.
            long period = now.getEpochSecond() / BETWEEN_MAILS.toSeconds();
            sql.query("select id" + MAY_BE_MAILED)
                    .bindMap(window(now))
                    .mapTo(Long.class)
                    .list()
                    .forEach(account ->
                            jobs.enqueue(NewJob.of(MailNews.class, account).once(account + " " + period)));
        }
    }
}
