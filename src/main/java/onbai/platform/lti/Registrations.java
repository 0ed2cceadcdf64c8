package onbai.platform.lti;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.statement.Query;

/** The table {@code lms}. Always read from PostgreSQL, so a change holds at once. */
@Singleton
public record Registrations(Sql sql) {
    private static final int MOST = 100;
    private static final int MOST_DEPLOYMENTS = 1_000;

    /** The specification's limit for every identifier. */
    static final Pattern IDENTIFIER = Pattern.compile("[ -~]{1,255}");

    public List<Lms> all() {
        return sql.query("select * from lms order by address, id")
                .mapTo(Lms.class)
                .list();
    }

    public Optional<Lms> find(long id) {
        return sql.query("select * from lms where id = :id")
                .bind("id", id)
                .mapTo(Lms.class)
                .findOne();
    }

    /** Adds it if its id is 0, and else replaces it. Returns it as stored. */
    public Lms save(Lms typed) {
        Lms lms = checked(typed);
        List<Lms> others =
                all().stream().filter(other -> other.id() != lms.id()).toList();
        if (others.size() >= MOST) {
            throw Refusal.invalid("lms.tooMany", MOST);
        } else if (others.stream()
                .anyMatch(other ->
                        other.issuer().equals(lms.issuer()) && other.clientId().equals(lms.clientId()))) {
            throw new Refusal(409, "lms.registeredAlready");
        }
        Query write = sql.query(lms.id() == 0 ? """
                insert into lms (address, issuer, client_id, deployments, login_url, token_url, keys_url)
                values (:address, :issuer, :clientId, :deployments, :loginUrl, :tokenUrl, :keysUrl) returning *""" : """
                update lms set address = :address, issuer = :issuer, client_id = :clientId, deployments = :deployments,
                               login_url = :loginUrl, token_url = :tokenUrl, keys_url = :keysUrl
                where id = :id returning *""");
        return write.bindMethods(lms).mapTo(Lms.class).findOne().orElseThrow(Refusal::notFound);
    }

    public Optional<Lms> delete(long id) {
        return sql.query("delete from lms where id = :id returning *")
                .bind("id", id)
                .mapTo(Lms.class)
                .findOne();
    }

    private static Lms checked(Lms lms) {
        String address = Origins.secure(lms.address());
        List.of(lms.loginUrl(), lms.tokenUrl(), lms.keysUrl()).forEach(Origins::secure);
        if (lms.deployments().size() > MOST_DEPLOYMENTS
                || !Stream.concat(Stream.of(lms.issuer(), lms.clientId()), lms.deployments().stream())
                        .allMatch(IDENTIFIER.asMatchPredicate())) {
            throw Refusal.invalid("lms.badIdentifier", MOST_DEPLOYMENTS);
        }
        return new Lms(
                lms.id(),
                address,
                lms.issuer(),
                lms.clientId(),
                lms.deployments(),
                lms.loginUrl(),
                lms.tokenUrl(),
                lms.keysUrl());
    }
}
