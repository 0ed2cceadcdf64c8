package onbai.learning.cards;

import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import onbai.platform.database.Sql;
import org.apache.commons.io.function.Uncheck;

/** The pictures and sounds of a learner's cards. Whoever changes them holds the learner's lock. */
@Singleton
public record CardFiles(Sql sql, PersonalFiles files) {

    public Optional<PersonalFile> find(long account, String name) {
        return sql.query("""
                        select personal_file.* from card_file join personal_file on id = file_id
                        where (card_file.account_id, card_file.name) = (:account, :name)""")
                .bindMap(Map.of("account", account, "name", name))
                .mapTo(PersonalFile.class)
                .findOne();
    }

    /** A name stands for a content, so one that is there already is left alone. */
    public void add(long account, Map<String, ByteSource> contents) {
        if (contents.isEmpty()) {
            return;
        }
        Set<String> known = sql.query("select name from card_file where account_id = :account and name = any (:names)")
                .bind("account", account)
                .bindArray("names", String.class, contents.keySet())
                .mapTo(String.class)
                .set();
        Map<String, ByteSource> added = Maps.filterKeys(contents, name -> !known.contains(name));
        files.requireRoom(
                account,
                added.values().stream()
                        .mapToLong(content -> Uncheck.get(content::size))
                        .sum());
        added.forEach((name, content) -> sql.update("insert into card_file values (:accountId, :name, :id)")
                .bindMethods(files.store(account, name, content))
                .execute());
    }

    /** Deletes those that no card shows any more. */
    void prune(long account) {
        files.delete(sql.query("""
                        select file_id from card_file join (
                            select name from card_file where account_id = :account
                            except select unnest(files) from card where account_id = :account) unused using (name)
                        where account_id = :account""").bind("account", account).mapTo(Long.class).list());
    }
}
