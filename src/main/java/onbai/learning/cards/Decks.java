package onbai.learning.cards;

import com.google.common.base.CharMatcher;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;

/** The table {@code deck}. */
@Singleton
public record Decks(Sql sql) {
    static final int MOST = 200;

    /** In the order of their names. */
    public List<Deck> of(long account) {
        return sql.query("select * from deck where account_id = :account order by lower(name), id")
                .bind("account", account)
                .mapTo(Deck.class)
                .list();
    }

    public Deck own(long account, long id) {
        return of(account).stream().filter(deck -> deck.id() == id).findFirst().orElseThrow(Refusal::notFound);
    }

    /** Makes it if need be. The caller holds the learner's lock. */
    public Deck named(long account, String name) {
        String tidy = checkedName(name);
        List<Deck> decks = of(account);
        return decks.stream()
                .filter(deck -> deck.name().equalsIgnoreCase(tidy))
                .findFirst()
                .orElseGet(() -> {
                    if (decks.size() >= MOST) {
                        throw Refusal.invalid("cards.tooManyDecks", MOST);
                    }
                    return sql.query(
                                    "insert into deck (account_id, name, new_per_day) values (:account, :name, :pace) returning *")
                            .bindMap(Map.of("account", account, "name", tidy, "pace", Deck.USUAL_NEW_PER_DAY))
                            .mapTo(Deck.class)
                            .one();
                });
    }

    void change(long account, long id, String name, int newPerDay) {
        String tidy = checkedName(name);
        if (of(account).stream()
                .anyMatch(other -> other.id() != id && other.name().equalsIgnoreCase(tidy))) {
            throw new Refusal(409, "cards.nameTaken");
        }
        sql.update("update deck set (name, new_per_day) = (:name, :pace) where (account_id, id) = (:account, :id)")
                .bindMap(Map.of("account", account, "id", id, "name", tidy, "pace", newPerDay))
                .execute();
    }

    void delete(long id) {
        sql.update("delete from deck where id = :id").bind("id", id).execute();
    }

    private static String checkedName(String name) {
        String tidy = CharMatcher.whitespace()
                .or(CharMatcher.javaIsoControl())
                .trimAndCollapseFrom(CardDraft.tidy(name), ' ');
        if (tidy.length() > Deck.LONGEST_NAME) {
            throw Refusal.invalid("cards.nameTooLong", Deck.LONGEST_NAME);
        }
        return Arrays.stream(Language.values())
                        .anyMatch(language -> Deck.title("", language).equalsIgnoreCase(tidy))
                ? ""
                : tidy;
    }
}
