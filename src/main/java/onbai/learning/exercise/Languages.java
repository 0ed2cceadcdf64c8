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
import onbai.platform.database.Database;
import onbai.platform.sandbox.Sandboxes;
import onbai.platform.sandbox.Toolchain;

/** Which languages the site can grade. A replica that grades tries its sandboxes, and records that for all the others. */
@Singleton
public class Languages {
    private static final Duration AFTER_START = Duration.ofSeconds(5);

    public record Obstacle(String language, String reason) {}

    private final Database database;
    private volatile boolean surveyDue;

    Languages(Database database) {
        this.database = database;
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
        List<String> working =
                database.list("select language from code_language where obstacle is null", row -> row.text("language"));
        return Arrays.stream(Toolchain.values())
                .filter(toolchain -> toolchain == Toolchain.JAVASCRIPT || working.contains(toolchain.label()))
                .filter(toolchain -> exercise.starters().containsKey(toolchain.label()))
                .toList();
    }

    List<Obstacle> obstacles() {
        return database.list(
                "select * from code_language where obstacle is not null order by language",
                row -> new Obstacle(Program.toolchain(row.text("language")).title(), row.text("obstacle")));
    }

    private synchronized void surveyIfDue() {
        if (!surveyDue) {
            return;
        }
        for (Toolchain toolchain : Toolchain.values()) {
            Optional<String> obstacle = Sandboxes.obstacle(toolchain);
            database.update("""
                    insert into code_language (language, obstacle) values (?, ?)
                    on conflict (language) do update set obstacle = excluded.obstacle""", toolchain.label(), obstacle.orElse(null));
            obstacle.ifPresent(reason -> Log.warnf(
                    "Exercises are not offered in %s: %s (see \"Where code runs\" in docs/exercises.md)",
                    toolchain.title(), reason));
        }
        surveyDue = false;
    }
}
