package onbai.teaching.analysis;

import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Accepted;
import onbai.learning.practice.AcceptedAnswers;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** Adds a spelling to a blank's key, or takes it back. Scores that have been given follow only by a regrade. */
@Singleton
class AcceptAnswer {
    private static final int MOST_ACCEPTED = 50;
    private static final int MAX_LENGTH = 200;

    private final Database database;
    private final AcceptedAnswers accepted;
    private final Clock clock;

    AcceptAnswer(Database database, AcceptedAnswers accepted, Clock clock) {
        this.database = database;
        this.accepted = accepted;
        this.clock = clock;
    }

    void accept(Viewer instructor, LiveItem item, Accepted answer) {
        Item content = item.content();
        String spelling = answer.spelling();
        if (!Accepted.appliesTo(content)
                || answer.blank() < 0
                || answer.blank() >= content.blanks().size()) {
            throw Refusal.invalid("regrade.noSuchBlank");
        } else if (spelling.length() > MAX_LENGTH
                || Accepted.form(content, spelling).isEmpty()
                || spelling.contains("\0")
                || spelling.contains("[[")
                || spelling.contains("]]")) {
            throw Refusal.invalid("regrade.badSpelling", MAX_LENGTH);
        } else if (accepted.of(item).size() >= MOST_ACCEPTED) {
            throw new Refusal(409, "regrade.tooManyAccepted", MOST_ACCEPTED);
        }
        database.update("""
                insert into accepted_answer (item_id, key_digest, blank, spelling, accepted_by, accepted_at)
                select item_id, key_digest, ?, ?, ?, ? from item_version where id = ? on conflict do nothing""", answer.blank(), spelling, instructor.id(), clock.instant(), item.version());
    }

    void withdraw(LiveItem item, Accepted answer) {
        database.update("""
                update accepted_answer set withdrawn_at = ?
                where (item_id, key_digest) = (select item_id, key_digest from item_version where id = ?)
                  and (blank, spelling) = (?, ?) and withdrawn_at is null""", clock.instant(), item.version(), answer.blank(), answer.spelling());
    }
}
