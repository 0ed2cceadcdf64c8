package onbai.platform.sandbox;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.roastedroot.quickjs4j.core.Builtins;
import io.roastedroot.quickjs4j.core.Engine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import onbai.platform.sandbox.Fault.Kind;
import run.endive.runtime.ByteArrayMemory;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.types.MemoryLimits;

/** A harness in QuickJS on WebAssembly, on a thread of its own. It can reach its memory, its requests and its output. */
final class QuickJsGuest implements Guest {
    /** No author can raise it, since it is part of the replica's own heap. */
    private static final int MEGABYTES = 32;

    private static final int PAGES_A_MEGABYTE = 16;

    private static final long STACK_BYTES = 16 * 1024 * 1024;

    private final BlockingQueue<Map<String, Object>> requests = new LinkedBlockingQueue<>();
    private final Output output;
    private final Thread thread;

    QuickJsGuest(Output output) throws IOException {
        this.output = output;
        byte[] harness = Invocation.resource("sandbox/calls.js").read();
        thread = new Thread(null, () -> output.end(run(harness)), "sandbox-javascript", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void send(Map<String, Object> request) {
        requests.add(request);
    }

    @Override
    @SuppressWarnings("deprecation") // Its successor, threadId(), is not in Java 17.
    public Duration cpuTime() {
        return Duration.ofNanos(ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
    }

    /** The compiled WebAssembly looks for an interruption at every call and in every loop. */
    @Override
    public void kill() {
        thread.interrupt();
    }

    private Kind run(byte[] harness) {
        try (Engine engine = Engine.builder()
                .addBuiltins(Builtins.builder("host")
                        .addVoidToString("request", this::nextRequest)
                        .build())
                .withMemoryFactory(limits ->
                        new ByteArrayMemory(new MemoryLimits(limits.initialPages(), MEGABYTES * PAGES_A_MEGABYTE)))
                .withStdout(new Forwarding())
                .withStderr(new Forwarding())
                .build()) {
            engine.exec(engine.compileRaw(harness));
            return Kind.EXIT;
        } catch (WasmEngineException | StackOverflowError trap) {
            // This build of QuickJS does not watch its stack, which runs off the start of its memory.
            return Kind.RECURSION;
        } catch (RuntimeException killedOrAborted) {
            return Kind.EXIT;
        }
    }

    private String nextRequest() {
        try {
            return Sandbox.JSON.writeValueAsString(requests.take());
        } catch (InterruptedException | JsonProcessingException e) {
            throw new CancellationException(e.toString());
        }
    }

    /** The engine takes no other kind of stream, and would let this one grow without end. */
    private final class Forwarding extends ByteArrayOutputStream {
        @Override
        public synchronized void write(int next) {
            output.write(next);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            output.write(bytes, offset, length);
        }
    }
}
