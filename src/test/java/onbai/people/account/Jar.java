package onbai.people.account;

import java.net.HttpCookie;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.Client.Reply;

/** The cookies of one browser. */
public final class Jar {
    private final Map<String, String> cookies = new LinkedHashMap<>();

    public static Jar signedUp(String email) {
        var jar = new Jar();
        jar.submit("/sign-up", "name", "Lan", "email", email, "password", Client.PASSWORD)
                .expect(303);
        return jar;
    }

    public Reply signIn(String email, String password) {
        return submit("/sign-in", "email", email, "password", password);
    }

    public Reply get(String path) {
        return keep(client().get(path));
    }

    public Reply submit(String path, String... fields) {
        return keep(client().submit(path, fields));
    }

    /** Goes on sending the cookies as they are now. */
    public Client client() {
        List<String> pairs = cookies.entrySet().stream().map(Object::toString).toList();
        return pairs.isEmpty() ? Client.visitor() : Client.visitor().with("Cookie", String.join("; ", pairs));
    }

    public String cookie(String name) {
        return cookies.get(name);
    }

    private Reply keep(Reply reply) {
        for (String header : reply.headers().allValues("Set-Cookie")) {
            HttpCookie cookie = HttpCookie.parse(header).get(0);
            cookies.compute(cookie.getName(), (name, old) -> cookie.getMaxAge() == 0 ? null : cookie.getValue());
        }
        return reply;
    }
}
