package onbai.operating.cli;

import picocli.CommandLine.Option;

/** The option of every command that serves pages. */
final class PortOption {

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port, or 0 for any free one (default: ${DEFAULT-VALUE}).")
    int number = 8080;
}
