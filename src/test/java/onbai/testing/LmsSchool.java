package onbai.testing;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import java.net.URI;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.testing.MockLms.Activity;
import onbai.testing.MockLms.User;

/** What people do between a {@link MockLms} and the site, over HTTP. Each step goes to the next of the {@code replicas}. */
public final class LmsSchool {
    /** A link that was made without picking anything. */
    public static final Activity PLAIN = new Activity("Onbai", "", 0);

    public final MockLms lms;
    public final User teacher;

    private final Iterator<Client> replicas;

    /** The instructor's page of the linked class. */
    public String status;

    public LmsSchool(MockLms lms, Client... replicas) {
        this.lms = lms;
        this.replicas = Iterators.cycle(replicas);
        teacher = lms.enrol("Teacher", Client.newEmail(), "Instructor");
    }

    /** Returns the path to paste. */
    public String invite(Client admin) {
        admin.submit("/admin/lms/invitations", "address", lms.address() + "/my/courses")
                .expect(303);
        return admin.get("/admin/lms")
                .html()
                .selectFirst(".copy-link input")
                .val()
                .replaceFirst(".*(/lti/)", "$1");
    }

    public void register(Client admin) {
        replica().get(invite(admin) + lms.registrationQuery()).expect(200);
    }

    public String linkPath() {
        return enter(teacher, PLAIN).expect(303).header("Location");
    }

    public void link(Client instructor, String course) {
        status = instructor
                .submit(linkPath(), "course", course, "name", "Autumn")
                .expect(303)
                .header("Location")
                .replaceFirst("\\?.*", "");
    }

    /** By the words beside its box. */
    public Activity pick(String label) {
        String arrival = arrival(teacher, null);
        String target = replica()
                .get(arrival)
                .expect(200)
                .html()
                .select("label:containsWholeText(%s) input".formatted(label))
                .val();
        lms.addPicked(replica()
                .submit(arrival + "/links", "targets", target)
                .expect(200)
                .html()
                .select("[name=JWT]")
                .val());
        return Iterables.getLast(lms.activities);
    }

    /** The form that the LMS would have the browser post, with the token that {@code sign} makes of its claims. */
    public String[] launchForm(User user, Activity activity, Function<Map<String, Object>, String> sign) {
        String[] login = lms.login(user, activity).entrySet().stream()
                .flatMap(field -> Stream.of(field.getKey(), field.getValue()))
                .toArray(String[]::new);
        String departure = fromLms().submit("/lti/login", login).expect(303).header("Location");
        String state = MockLms.fields(URI.create(departure).getRawQuery()).get("state");
        return new String[] {"state", state, "id_token", sign.apply(lms.authorise(departure))};
    }

    public Client.Reply launch(String... form) {
        return fromLms().submit("/lti/launch", form);
    }

    public String arrival(User user, Activity activity) {
        return launch(launchForm(user, activity, claims -> MockLms.sign(claims, MockLms.KEY)))
                .expect(303)
                .header("Location");
    }

    /** In a browser where nobody is signed in. */
    public Client.Reply enter(User user, Activity activity) {
        return replica().submit(arrival(user, activity), "zone", "Asia/Ho_Chi_Minh");
    }

    public Client student(User user) {
        return signedInBy(enter(user, PLAIN));
    }

    public Client signedInBy(Client.Reply reply) {
        String token = reply.expect(303).headers().allValues("Set-Cookie").stream()
                .filter(cookie -> cookie.startsWith("onbai-session="))
                .findFirst()
                .orElseThrow()
                .replaceAll("^[^=]*=|;.*", "");
        return replica().with("Authorization", "Bearer " + token);
    }

    private synchronized Client replica() {
        return replicas.next();
    }

    private Client fromLms() {
        return replica().with("Sec-Fetch-Site", "cross-site");
    }
}
