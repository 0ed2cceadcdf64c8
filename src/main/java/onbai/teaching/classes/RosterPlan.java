package onbai.teaching.classes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import onbai.learning.enrolment.Cohort;
import onbai.platform.mail.Address;
import onbai.teaching.classes.Roster.Place;
import onbai.teaching.rosterfile.RosterRow;
import org.jspecify.annotations.Nullable;

/** What importing a class list would do. It deletes no place, and an empty cell erases nothing. */
public record RosterPlan(List<Step> steps) {
    private static final int MOST_SHOWN = 200;

    public enum Effect {
        REFUSED,
        CHANGED,
        NEW,
        SAME
    }

    /** {@code row} holds the values that the place will have. {@code place} is 0 unless it exists. */
    public record Step(Effect effect, RosterRow row, long place) {
        public boolean writes() {
            return effect == Effect.NEW || effect == Effect.CHANGED;
        }

        public String effectKey() {
            return "roster.effect_" + effect.name().toLowerCase(Locale.ROOT);
        }
    }

    /** @param cohort for the rows that name none, or empty */
    static RosterPlan of(List<RosterRow> rows, List<Place> places, String cohort) {
        Map<String, Place> byNumber = index(places, Place::number);
        Map<String, Place> byEmail = index(places, place -> Address.key(place.email()));
        Map<String, Place> byName = index(places, Place::name);
        Map<Long, Long> linesByPlace = new HashMap<>();
        List<Step> steps = new ArrayList<>();
        for (RosterRow given : rows) {
            RosterRow row = given;
            Place numbered = byNumber.get(row.number());
            Place addressed = byEmail.get(row.email());
            if (numbered != null && addressed != null && numbered.id() != addressed.id()) {
                row = row.refused("roster.twoPlaces");
            }
            Place place = numbered != null ? numbered : addressed != null ? addressed : namesake(row, byName);
            Long earlier =
                    place == null || row.problem() != null ? null : linesByPlace.putIfAbsent(place.id(), row.line());
            steps.add(step(earlier == null ? row : row.refused("roster.samePlace", earlier), place, cohort));
        }
        return new RosterPlan(steps);
    }

    /** Refuses the rows that would add to these cohorts, or change a place in them. */
    RosterPlan outside(List<Cohort> archived) {
        return new RosterPlan(steps.stream()
                .map(step -> archived.stream()
                        .filter(cohort -> step.writes()
                                && cohort.name().equalsIgnoreCase(step.row().cohort()))
                        .map(cohort ->
                                new Step(Effect.REFUSED, step.row().refused("classes.isArchived", cohort.name()), 0))
                        .findFirst()
                        .orElse(step))
                .toList());
    }

    private long count(Effect effect) {
        return steps.stream().filter(step -> step.effect() == effect).count();
    }

    public long refused() {
        return count(Effect.REFUSED);
    }

    public long added() {
        return count(Effect.NEW);
    }

    public long changed() {
        return count(Effect.CHANGED);
    }

    public long same() {
        return count(Effect.SAME);
    }

    /** Those that most need a look come first. */
    public List<Step> shown() {
        return steps.stream()
                .sorted(Comparator.comparing(Step::effect))
                .limit(MOST_SHOWN)
                .toList();
    }

    /** Many students share a name, so it decides only where one side has nothing else to go by. */
    private static @Nullable Place namesake(RosterRow row, Map<String, Place> byName) {
        Place place = byName.get(row.name());
        boolean bare =
                place != null && place.email().isEmpty() && place.number().isEmpty();
        return bare || !row.isIdentified() ? place : null;
    }

    private static Step step(RosterRow row, @Nullable Place place, String defaultCohort) {
        if (row.problem() != null) {
            return new Step(Effect.REFUSED, row, 0);
        }
        Place old = place == null ? Place.NONE : place;
        var merged = new RosterRow(
                row.line(),
                either(row.name(), old.name()),
                either(row.email(), old.email()),
                either(row.number(), old.number()),
                either(row.cohort(), either(defaultCohort, old.cohort())),
                null);
        boolean same = merged.name().equals(old.name())
                && merged.email().equals(old.email())
                && merged.number().equals(old.number())
                && merged.cohort().equalsIgnoreCase(old.cohort());
        return new Step(place == null ? Effect.NEW : same ? Effect.SAME : Effect.CHANGED, merged, old.id());
    }

    private static String either(String first, String second) {
        return first.isEmpty() ? second : first;
    }

    private static Map<String, Place> index(List<Place> places, Function<Place, String> key) {
        Map<String, Place> index = new HashMap<>();
        places.forEach(place -> index.putIfAbsent(key.apply(place), place));
        index.remove("");
        return index;
    }
}
