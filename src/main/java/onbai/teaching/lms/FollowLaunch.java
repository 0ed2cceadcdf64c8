package onbai.teaching.lms;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.people.account.Account;
import onbai.people.account.CreateAccount;
import onbai.people.account.Origin;
import onbai.people.account.SignIn;
import onbai.people.account.SignedIn;
import onbai.people.account.Viewer;
import onbai.platform.lti.Launch;
import onbai.platform.lti.Launches;
import onbai.platform.lti.Person;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Takes someone from a verified launch to what its link opens. Only a student is signed in by it, and nobody gains a role. */
@Singleton
record FollowLaunch(
        Catalog catalog,
        Launches launches,
        LmsClasses classes,
        LmsUsers users,
        LmsMembers members,
        CreateAccount createAccount,
        SignIn signIn) {

    /** What a student has answered to a {@link Question}. */
    enum Choice {
        NONE,
        THIS_ACCOUNT,
        NEW_ACCOUNT
    }

    sealed interface Outcome {}

    record Entered(String path, @Nullable SignedIn session) implements Outcome {}

    /**
     * Which account is theirs?
     *
     * @param offered the signed-in account that they may use; without one, they are asked to sign in
     * @param mayStartNew false if they have an account, since a new one would bring fresh attempts
     */
    public record Question(@Nullable Viewer offered, boolean mayStartNew) implements Outcome {}

    private record Visit(Launches.Arrival arrival, @Nullable Viewer present, Choice choice, Origin origin) {
        Launch launch() {
            return arrival.launch();
        }

        boolean isBy(long account) {
            return present != null && present.id() == account;
        }
    }

    Outcome run(Launches.Arrival arrival, @Nullable Viewer present, Choice choice, Origin origin) {
        Launch launch = arrival.launch();
        LmsClass linked = classes.find(launch).orElse(null);
        if (linked == null) {
            String course = LinkTarget.read(launch.target())
                    .map(target -> "?course=" + target.course())
                    .orElse("");
            return new Entered(classes.unlinked(launch).path() + course, null);
        }
        LiveCourse course = course(linked);
        LinkTarget target = LinkTarget.read(launch.target()).orElse(LinkTarget.home(course.id()));
        if (target.course() != course.id()) {
            throw new Refusal(409, "lms.otherCourse", course.title());
        } else if (!launch.person().isStudent()) {
            return new Entered(target.url(course), null);
        }
        var visit = new Visit(arrival, present, choice, origin);
        return classes.inTurn(linked, () -> asStudent(visit, linked, course, target.url(course)))
                .orElseThrow(Launches::over);
    }

    LiveCourse course(LmsClass linked) {
        return catalog.findOrFail(linked.courseId()).orElseThrow(() -> new Refusal(404, "lms.courseGone"));
    }

    private Outcome asStudent(Visit visit, LmsClass linked, LiveCourse course, String path) {
        Launch launch = visit.launch();
        LmsUsers.User user = users.lock(launch).orElse(null);
        if (visit.arrival().spent()) {
            if (user == null || !visit.isBy(user.accountId())) {
                throw Launches.over();
            }
            return new Entered(path, null);
        }
        LmsMembers.Member member = memberOf(linked, launch.person(), user != null);
        long account;
        if (user != null && user.signsIn() && (!user.admin() || visit.isBy(user.accountId()))) {
            account = user.accountId();
        } else {
            Question question = question(visit, user == null ? member.holder() : Long.valueOf(user.accountId()));
            Optional<Long> chosen = chosen(visit, question);
            if (chosen.isEmpty()) {
                return question;
            }
            account = chosen.get();
            users.join(account, launch);
        }
        if (!linked.cohort().isArchived()) {
            members.admit(linked, course, launch.person(), account, user == null);
        }
        launches.spend(visit.arrival());
        return new Entered(path, visit.isBy(account) ? null : signIn.as(account, visit.origin()));
    }

    /** An archived term takes nobody new, and its own students may still look back. */
    private LmsMembers.Member memberOf(LmsClass linked, Person person, boolean known) {
        if (!linked.cohort().isArchived()) {
            members.see(linked, List.of(person));
        }
        LmsMembers.Member member = members.find(linked, person)
                .filter(found -> !linked.cohort().isArchived() || (known && found.joined()))
                .orElseThrow(() ->
                        new Refusal(409, "classes.isArchived", linked.cohort().name()));
        if (member.closed()) {
            throw new Refusal(409, "lms.placeClosed");
        }
        return member;
    }

    /** {@code owner} is the account that is known to be theirs. */
    private Question question(Visit visit, @Nullable Long owner) {
        Viewer present = visit.present();
        boolean usable =
                present != null && (owner == null ? !users.isTaken(present.id(), visit.launch()) : visit.isBy(owner));
        return new Question(usable ? present : null, owner == null);
    }

    /** Nothing while the question must be put. */
    private Optional<Long> chosen(Visit visit, Question question) {
        Viewer offered = question.offered();
        if (offered != null && visit.choice() == Choice.THIS_ACCOUNT) {
            return Optional.of(offered.id());
        }
        Person person = visit.launch().person();
        boolean addressTaken = !person.email().isEmpty()
                && Account.withEmail(person.email())
                        .filter(other -> !users.isTaken(other.viewer().id(), visit.launch()))
                        .isPresent();
        if (question.mayStartNew() && (visit.choice() == Choice.NEW_ACCOUNT || (offered == null && !addressTaken))) {
            return Optional.of(createAccount
                    .opened(person.email(), LmsMembers.nameOf(person), visit.origin())
                    .viewer()
                    .id());
        }
        return Optional.empty();
    }
}
