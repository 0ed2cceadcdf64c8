package onbai.authoring.publishing;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import onbai.people.account.AccessEnded;
import onbai.platform.database.Database;

/** A publish token does not outlive its maker's access to their account. */
@Singleton
class DropPublishTokens {
    private final Database database;

    DropPublishTokens(Database database) {
        this.database = database;
    }

    void on(@Observes AccessEnded ended) {
        database.update("delete from publish_token where account_id = ?", ended.account());
    }
}
