package dev.windlass.engine.transport.ssh;

import com.jcraft.jsch.Channel;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Proxy;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SocketFactory;
import dev.windlass.engine.transport.UnreachableException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import org.jspecify.annotations.Nullable;

/** A way to a host through a jump host or a command. It opens no port here, which other users could reach. */
record Tunnel(InputStream from, OutputStream to, Runnable end) implements Proxy {

    /** Closing the tunnel ends the jump host's session too. */
    static Tunnel through(Session jump, HostConfig target) throws IOException, JSchException {
        try {
            Channel channel = jump.getStreamForwarder(target.host(), target.port());
            var tunnel = new Tunnel(new Inflow(channel), channel.getOutputStream(), jump::disconnect);
            channel.connect(Login.TIMEOUT_MILLIS);
            return tunnel;
        } catch (JSchException e) {
            jump.disconnect();
            throw new UnreachableException(jump.getHost() + " does not forward to " + target.host(), e);
        }
    }

    static Tunnel command(String command) throws IOException {
        Process process = new ProcessBuilder("/bin/sh", "-c", "exec " + command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return new Tunnel(process.getInputStream(), process.getOutputStream(), process::destroy);
    }

    @Override
    public void connect(@Nullable SocketFactory factory, String host, int port, int timeout) {}

    @Override
    public InputStream getInputStream() {
        return from;
    }

    @Override
    public OutputStream getOutputStream() {
        return to;
    }

    @Override
    public @Nullable Socket getSocket() {
        return null;
    }

    @Override
    public void close() {
        end.run();
    }
}
