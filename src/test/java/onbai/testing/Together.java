package onbai.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;

/** Races. */
public final class Together {
    private Together() {}

    /** Starts all at one moment, each on a thread of its own. Once all have ended, it throws if any did. */
    public static void run(List<Runnable> actions) {
        var start = new Phaser(actions.size());
        CompletableFuture.allOf(actions.stream()
                        .map(action -> inBackground(() -> {
                            start.arriveAndAwaitAdvance();
                            action.run();
                        }))
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    public static void run(Runnable... actions) {
        run(List.of(actions));
    }

    /** On a new thread, since the common pool of a small machine has too few. */
    public static CompletableFuture<Void> inBackground(Runnable action) {
        return CompletableFuture.runAsync(action, task -> new Thread(task).start());
    }
}
