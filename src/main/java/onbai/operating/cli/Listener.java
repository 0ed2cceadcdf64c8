package onbai.operating.cli;

import com.google.common.net.HostAndPort;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Map;
import onbai.platform.embedded.CannotStart;
import onbai.platform.web.ServerUrl;

/** An address that was free a moment ago. Quarkus would find a taken one only after seconds of starting. */
record Listener(String host, int port) {
    static final String LOOPBACK = "127.0.0.1";

    /** Port 0 stands for any free one. */
    static Listener check(String host, int port) {
        if (port < 0 || port > ServerUrl.LAST_PORT) {
            throw Failure.wrongUsage("--port must be from 0 to " + ServerUrl.LAST_PORT + ", not " + port + ".");
        }
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(host, port));
            return new Listener(host, socket.getLocalPort());
        } catch (IOException e) {
            String place = host + ":" + port;
            throw new CannotStart(
                    "Cannot listen on " + place + ": " + e.getMessage() + ". Choose another port or host.", e);
        }
    }

    String url() {
        boolean everywhere = new InetSocketAddress(host, port).getAddress().isAnyLocalAddress();
        return "http://" + HostAndPort.fromParts(everywhere ? LOOPBACK : host, port);
    }

    boolean answers() {
        try (var socket = new Socket()) {
            socket.connect(new InetSocketAddress(URI.create(url()).getHost(), port));
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    Map<String, String> properties() {
        return Map.of("quarkus.http.host", host, "quarkus.http.port", String.valueOf(port));
    }
}
