package onbai.learning.exercise;

import io.quarkus.logging.Log;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import onbai.core.grading.Exercise;
import onbai.platform.database.Sql;
import onbai.platform.sandbox.Sandboxes;
import onbai.platform.sandbox.Toolchain;

/** Which languages the site can grade. A replica that grades tries its sandboxes, and records that for all the others. */
@Singleton
public class Languages {
    private static final Duration AFTER_START = Duration.ofSeconds(5);

    public record Obstacle(String language, String reason) {}

    private final Sql sql;
    private volatile boolean surveyDue;

    Languages(Sql sql) {
        this.sql = sql;
    }

    /** Out of the way of the start, unless someone asks first. */
    void surveySoon() {
        surveyDue = true;
        CompletableFuture.delayedExecutor(AFTER_START.toSeconds(), TimeUnit.SECONDS)
                .execute(() -> {
                    try {
                        surveyIfDue();
                    } catch (RuntimeException outage) {
                        surveySoon();
                    }
                });
    }

    /** JavaScript needs nothing of the machine, so it is offered before any replica has said so. */
    List<Toolchain> offered(Exercise exercise) {
        surveyIfDue();
        List<String> working = sql.query("select language from code_language where obstacle is null")
                .mapTo(String.class)
                .list();
        return Arrays.stream(Toolchain.values())
                .filter(toolchain -> toolchain == Toolchain.JAVASCRIPT || working.contains(toolchain.label()))
                .filter(toolchain -> exercise.starters().containsKey(toolchain.label()))
                .toList();
    }

    List<Obstacle> obstacles() {
        return sql.query(
                        "select language, obstacle as reason from code_language where obstacle is not null order by language")
                .mapTo(Obstacle.class)
                .map(found -> new Obstacle(Program.toolchain(found.language()).title(), found.reason()))
                .list();
    }

    private synchronized void surveyIfDue() {
        if (!surveyDue) {
            return;
        }
        for (Toolchain toolchain : Toolchain.values()) {
            Optional<String> obstacle = Sandboxes.obstacle(toolchain);
            sql.update("""
                    insert into code_language (language, obstacle) values (:language, :obstacle)
                    on conflict (language) do update set obstacle = excluded.obstacle""")
                    .bind("language", toolchain.label())
                    .bind("obstacle", obstacle.orElse(null))
                    .execute();
            obstacle.ifPresent(reason -> Log.warnf(
                    "Exercises are not offered in %s: %s (see \"Where code runs\" in docs/exercises.md)",
                    toolchain.title(), reason));
        }
        surveyDue = false;
    }
}
