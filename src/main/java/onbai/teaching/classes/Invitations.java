package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.learning.enrolment.Memberships;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What lies behind a link to {@code /join/CODE}. */
@Singleton
public class Invitations {

    public enum Kind {
        COHORT,
        PLACE,
        INSTRUCTOR
    }

    /** {@code person} is whom a place on the class list is for, or empty. */
    public record Invitation(
            String code,
            Kind kind,
            LiveCourse course,
            @Nullable Long cohort,
            String cohortName,
            String person) {}

    private final Database database;
    private final Catalog catalog;
    private final Staff staff;
    private final Memberships memberships;
    private final Clock clock;

    Invitations(Database database, Catalog catalog, Staff staff, Memberships memberships, Clock clock) {
        this.database = database;
        this.catalog = catalog;
        this.staff = staff;
        this.memberships = memberships;
        this.clock = clock;
    }

    /** A place that has been claimed is found only by the account that holds it. */
    Invitation find(String code, @Nullable Long account) {
        return database.first(
                        """
                        select kind, link.course_id, cohort_id, coalesce(cohort.name, '') as cohort, person from (
                          select 'COHORT' as kind, course_id, id as cohort_id, '' as person
                          from cohort where join_code = ?
                          union all
                          select 'PLACE', course_id, cohort_id, name
                          from roster_place where claim_code = ? and (claimed_by is null or claimed_by = ?::bigint)
                          union all
                          select 'INSTRUCTOR', course_id, null, ''
                          from instructor_invitation where code = ? and expires_at > ?) link
                        left join cohort on cohort.id = cohort_id""",
                        row -> new Invitation(
                                code,
                                Kind.valueOf(row.text("kind")),
                                catalog.find(row.asLong("course_id")).orElseThrow(Invitations::spent),
                                row.valueOrNull("cohort_id", Long.class),
                                row.text("cohort"),
                                row.text("person")),
                        code,
                        code,
                        account,
                        code,
                        clock.instant())
                .orElseThrow(Invitations::spent);
    }

    /** A refusal spends no link. */
    Invitation accept(String code, Viewer viewer) {
        return database.inTransaction(() -> {
            Invitation invitation = find(code, viewer.id());
            LiveCourse course = invitation.course();
            if (invitation.kind() == Kind.INSTRUCTOR) {
                requireOne(database.update("delete from instructor_invitation where code = ?", code));
                staff.appoint(viewer, viewer.id(), course, Staff.Role.INSTRUCTOR);
                return invitation;
            } else if (!staff.roles(viewer, course).isEmpty()) {
                throw new Refusal(409, "classes.staffCannotJoin");
            }
            // Joining first locks the enrolment, so one account's claims come one at a time.
            memberships.join(viewer.id(), course, invitation.cohort());
            if (invitation.kind() == Kind.PLACE) {
                claim(invitation, viewer.id());
            }
            return invitation;
        });
    }

    private void claim(Invitation place, long account) {
        database.first(
                        "select name from roster_place where claimed_by = ? and course_id = ? and claim_code <> ?",
                        row -> row.text("name"),
                        account,
                        place.course().id(),
                        place.code())
                .ifPresent(held -> {
                    throw new Refusal(409, "classes.onePlaceEach");
                });
        requireOne(database.update(
                "update roster_place set claimed_by = ? where claim_code = ? and coalesce(claimed_by, ?) = ?",
                account,
                place.code(),
                account,
                account));
    }

    /** Of two who use a link at once, the second changes no row. */
    private static void requireOne(int changed) {
        if (changed == 0) {
            throw spent();
        }
    }

    private static Refusal spent() {
        return new Refusal(404, "classes.linkSpent");
    }
}
