package onbai.platform.sandbox;

/** A sandbox failed before any of the program had run, so the fault is the machine's and not the program's. */
public final class SandboxFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    SandboxFailure(String reason) {
        super(reason);
    }
}
