package onbai.learning.news;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.mail.Letter;
import onbai.platform.mail.MailJob;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;
import org.jdbi.v3.core.mapper.Nested;

/** Sends one person, in one mail, all that is new for them. */
@Singleton
@JobKind("mail-news")
record MailNews(Sql sql, News news, ReadNews readNews, NewsMail newsMail, Mailer mailer, Clock clock)
        implements MailJob<Long> {
    private static final int MOST_LINES = 20;

    record Recipient(@Nested Viewer reader, String language) {}

    @Override
    public void run(Long account) {
        sql.query("select id, email, name, admin, coalesce(zone, 'UTC') as zone, language" + GatherNews.MAY_BE_MAILED
                        + "and id = :id")
                .bindMap(GatherNews.window(clock.instant()))
                .bind("id", account)
                .mapTo(Recipient.class)
                .findOne()
                .ifPresent(to -> send(to.reader(), Language.ofTag(to.language())));
    }

    private void send(Viewer reader, Language language) {
        List<News.Entry> entries = news.of(reader.id(), List.of("new"), MOST_LINES);
        List<ReadNews.Line> lines = readNews.lines(reader, entries, language).toList();
        if (!lines.isEmpty()) {
            String unsubscribe = mailer.link(NewsResource.UNSUBSCRIBE + newsMail.codeOf(reader.id()));
            mailer.send(new Letter(
                    reader.email(),
                    language.text("news.subject", lines.get(0).course().title(), lines.size()),
                    language.text(
                            "news.text",
                            lines.stream().map(this::text).collect(joining("\n\n")),
                            mailer.link("/news"),
                            unsubscribe),
                    unsubscribe));
            newsMail.noteMailed(reader.id(), clock.instant());
        }
        if (!entries.isEmpty()) {
            news.mark(reader.id(), "mailed", entries.get(0).happenedAt());
        }
    }

    /** What a person wrote is quoted, so that it cannot pass for the site's own words. */
    private String text(ReadNews.Line line) {
        NewsKind.Story story = line.story();
        String headline = CharMatcher.whitespace().collapseFrom(line.course().title() + ": " + story.headline(), ' ');
        String quoted = story.body().isEmpty() ? "" : "\n> " + story.body().replaceAll("\\R", "\n> ");
        return headline + quoted + "\n" + mailer.link(story.url());
    }
}
