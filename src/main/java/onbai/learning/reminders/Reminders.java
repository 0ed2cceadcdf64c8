package onbai.learning.reminders;

import jakarta.inject.Singleton;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** Who wants a reminder, and at what hour of their own day. Every method blocks. */
@Singleton
class Reminders {
    static final int OFF = -1;
    static final int HOURS = 24;

    public record Choice(int hour, boolean confirmed) {}

    private final Database database;
    private final Mailer mailer;

    Reminders(Database database, Mailer mailer) {
        this.database = database;
        this.mailer = mailer;
    }

    Choice of(Viewer learner) {
        return database.one(
                "select coalesce(hour, ?) as hour, confirmed from account left join reminder on account_id = id where id = ?",
                row -> new Choice(row.asInt("hour"), row.is("confirmed")),
                OFF,
                learner.id());
    }

    void choose(Viewer learner, int hour, Language language) {
        if (hour < OFF || hour >= HOURS) {
            throw Refusal.invalid("web.malformed");
        } else if (hour == OFF) {
            database.update("delete from reminder where account_id = ?", learner.id());
            return;
        }
        mailer.require();
        if (!of(learner).confirmed()) {
            throw new Refusal(409, "reminders.confirmFirst").leadingTo("/account", "web.account");
        }
        database.update("""
                with learner as (update account set language = ? where id = ? returning id)
                insert into reminder (account_id, hour, unsubscribe_code) select id, ?, ? from learner
                on conflict (account_id) do update set hour = excluded.hour""", language.tag(), learner.id(), hour, LinkCode.create());
    }

    void unsubscribe(String code) {
        database.update("delete from reminder where unsubscribe_code = ?", code);
    }
}
