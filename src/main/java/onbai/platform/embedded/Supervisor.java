package onbai.platform.embedded;

import static com.google.common.util.concurrent.Uninterruptibles.awaitTerminationUninterruptibly;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Consumer;

/** Owns a folder's server processes: clears away those of a killed run, starts ours, and restarts any that dies. */
final class Supervisor implements AutoCloseable {
    private static final int LONGEST_PAUSE_SECONDS = 60;

    private final DataFolder folder;
    private final Processes processes;
    private final Consumer<String> notices;
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, (task, closed) -> {});

    Supervisor(DataFolder folder, Consumer<String> notices) {
        this.folder = folder;
        this.processes = new Processes(folder);
        this.notices = notices;
        timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        // Ctrl-C reaches the servers too, and is no reason to restart them.
        Runtime.getRuntime().addShutdownHook(new Thread(timer::shutdown));
        processes.endAll(folder.programs());
    }

    void keepRunning(Server server) throws IOException {
        var unused = server.start().onExit().thenRun(() -> restartAfter(1, server));
    }

    private void restartAfter(int seconds, Server server) {
        var unused = timer.schedule(() -> restart(server, seconds), seconds, SECONDS);
    }

    private void restart(Server server, int pause) {
        try {
            processes.endAll(folder.programs().resolve(server.name()));
            keepRunning(server);
            notices.accept("The embedded " + server.name() + " had stopped, and is running again.");
        } catch (IOException | CannotStart e) {
            notices.accept("The embedded " + server.name() + " has stopped: " + e.getMessage());
            restartAfter(Math.min(pause * 2, LONGEST_PAUSE_SECONDS), server);
        }
    }

    @Override
    public void close() {
        timer.shutdown();
        awaitTerminationUninterruptibly(timer);
        processes.endAll(folder.programs());
    }
}
