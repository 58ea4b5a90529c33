package dev.windlass.client.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.windlass.api.local.Home;
import dev.windlass.api.local.Installation;
import java.io.File;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.apache.commons.io.input.ReversedLinesFileReader;

/** The process of this user's engine. */
final class OwnEngine {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(10);

    private final Home home;
    private final Installation installation;

    OwnEngine(Home home, Installation installation) {
        this.home = home;
        this.installation = installation;
    }

    UnixDomainSocketAddress address() {
        return UnixDomainSocketAddress.of(home.socket());
    }

    boolean isListening() {
        try (var channel = SocketChannel.open(address())) {
            return channel.isConnected();
        } catch (IOException nobodyThere) {
            return false;
        }
    }

    /** Whether the engine that listens was started from another build than this client. */
    boolean isOutdated() throws IOException {
        return !Files.readString(home.origin()).equals(installation.root().toString());
    }

    /** Returns once an engine listens. Several clients may try at once: the engine's lock lets one of them win. */
    void start() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Process process = null;
        while (!isListening()) {
            if (process != null && !process.isAlive() && process.exitValue() != 0) {
                throw new EngineException(
                        "The engine could not start: " + lastWords() + "\nIts log is " + home.engineLog());
            }
            // The lock is held while an engine is coming or going.
            if ((process == null || !process.isAlive()) && !isAlive()) {
                process = launch();
            }
            pause(deadline, "start");
        }
    }

    /** Returns once the engine with this process id has ended, even if nobody has collected it yet. */
    void awaitGone(long pid) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent()) {
            pause(deadline, "stop");
        }
    }

    private boolean isAlive() throws IOException {
        try (var file = FileChannel.open(home.lock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            return file.tryLock() == null;
        } catch (OverlappingFileLockException anotherThreadIsLooking) {
            return true;
        }
    }

    private void pause(long deadline, String what) throws InterruptedException {
        if (System.nanoTime() - deadline > 0) {
            throw new EngineException("The engine did not " + what + " within " + PATIENCE.toSeconds()
                    + " s. Its log is " + home.engineLog());
        }
        Thread.sleep(POLL);
    }

    private Process launch() throws IOException {
        // In a session of its own, so that neither Ctrl+C nor a closed terminal reaches it.
        var builder = new ProcessBuilder("setsid", installation.engineLauncher().toString())
                .directory(home.root().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(home.engineLog().toFile()))
                .redirectErrorStream(true);
        builder.environment().put("WINDLASS_HOME", home.root().toString());
        return builder.start();
    }

    private String lastWords() throws IOException {
        try (var lines = ReversedLinesFileReader.builder()
                .setPath(home.engineLog())
                .setCharset(UTF_8)
                .get()) {
            return requireNonNullElse(lines.readLine(), "it left no message");
        }
    }
}
