package onbai.learning.news;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Map;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** The table {@code news_mail}: who wants their news by mail, as everyone does until they say no. */
@Singleton
record NewsMail(Sql sql) {
    public record Choice(boolean wanted, boolean confirmed) {}

    Choice of(Viewer reader) {
        return sql.query(
                        "select coalesce(wanted, true) as wanted, confirmed from account left join news_mail on account_id = id where id = :id")
                .bindMethods(reader)
                .mapTo(Choice.class)
                .one();
    }

    void choose(Viewer reader, boolean wanted) {
        setWanted(codeOf(reader.id()), wanted);
    }

    /** Of their unsubscribe link. */
    String codeOf(long account) {
        return sql.query("""
                insert into news_mail (account_id, unsubscribe_code) values (:account, :code)
                on conflict (account_id) do update set account_id = excluded.account_id returning unsubscribe_code""")
                .bindMap(Map.of("account", account, "code", LinkCode.create()))
                .mapTo(String.class)
                .one();
    }

    boolean isWanted(String code) {
        return sql.query("select wanted from news_mail where unsubscribe_code = :code")
                .bind("code", code)
                .mapTo(Boolean.class)
                .findOne()
                .orElseThrow(() -> new Refusal(404, "reminders.unknownLink").leadingTo("/news", "news.title"));
    }

    void setWanted(String code, boolean wanted) {
        if (isWanted(code) != wanted) {
            sql.update("update news_mail set wanted = :wanted where unsubscribe_code = :code")
                    .bindMap(Map.of("wanted", wanted, "code", code))
                    .execute();
        }
    }

    void noteMailed(long account, Instant at) {
        sql.update("update news_mail set mailed_at = :at where account_id = :account")
                .bindMap(Map.of("account", account, "at", at))
                .execute();
    }
}
