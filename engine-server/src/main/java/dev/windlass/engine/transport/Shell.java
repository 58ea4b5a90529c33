package dev.windlass.engine.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.Wording;
import dev.windlass.model.site.Bash;
import dev.windlass.model.site.Site;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * A Bash that stays, and runs one script after another. A login may take seconds on a cluster, so it is paid once.
 * Scripts travel with their length, so half of one is never run; replies end in a random mark, so noise is told apart.
 */
public final class Shell implements AutoCloseable {
    /** What to start. It is on one line and has no "!", so that any login shell passes it on. */
    public static final String BOOT = "read -r driver; eval \"$driver\"";

    private static final String DRIVER = """
            setup() { eval "$_s"; }; LC_ALL=C read -r -N LENGTH _s; setup </dev/null >/dev/null 2>&1; set +euC; \
            while read -r _n _m && LC_ALL=C read -r -N "$_n" _s; do { _e=$({ \
            if ((_m)); then head -c "$_m" | { (eval "$_s"); _r=$?; cat >/dev/null; exit $_r; }; \
            else eval "$_s" </dev/null; fi; } 2>&1 >&3 3>&-); } 3>&1; \
            printf 'MARK %d\\n%sMARK.' $? "$_e"; done
            """;

    private final String mark = UUID.randomUUID().toString();
    private final Line line;
    private final byte[] block = new byte[1 << 16];

    /** The two ends of a started {@link #BOOT}. */
    public record Line(InputStream from, OutputStream to, BooleanSupplier isOpen, Runnable close) {}

    /** Returns when the login and the set-up are through. */
    public Shell(Line line, Site.Setup setup) throws UnreachableException {
        this.line = line;
        String prelude = Bash.setup(setup) + ":";
        String driver =
                DRIVER.replace("MARK", mark).replace("LENGTH", Integer.toString(prelude.getBytes(UTF_8).length));
        var greeted = new AtomicBoolean();
        CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(() -> {
            if (!greeted.get()) {
                close();
            }
        });
        exchange(driver + prelude + "1 0\n:", new byte[0]);
        greeted.set(true);
    }

    boolean isOpen() {
        return line.isOpen().getAsBoolean();
    }

    Reply run(String script, byte[] input) throws UnreachableException {
        // Bash cannot hold a NUL, and would read past the script's end for each one that it dropped.
        String text = script.replace("\0", "") + "\n";
        return exchange(text.getBytes(UTF_8).length + " " + input.length + "\n" + text, input);
    }

    private Reply exchange(String request, byte[] input) throws UnreachableException {
        var reply = new StringBuilder();
        String end = mark + ".";
        try {
            line.to().write(request.getBytes(UTF_8));
            line.to().write(input);
            line.to().flush();
            while (reply.indexOf(end, Math.max(0, reply.length() - block.length - end.length())) < 0) {
                int count = line.from().read(block);
                if (count < 0) {
                    throw new EOFException("its shell ended");
                }
                reply.append(new String(block, 0, count, StandardCharsets.ISO_8859_1));
            }
        } catch (IOException e) {
            close();
            throw new UnreachableException("the connection was lost: " + Wording.cause(e), e);
        }
        int at = reply.lastIndexOf(mark + " ");
        int statusEnd = reply.indexOf("\n", at);
        String error = reply.substring(statusEnd + 1, reply.lastIndexOf(end));
        return new Reply(
                Integer.parseInt(reply.substring(at + mark.length() + 1, statusEnd)),
                reply.substring(0, at),
                new String(error.getBytes(StandardCharsets.ISO_8859_1), UTF_8));
    }

    @Override
    public void close() {
        line.close().run();
    }
}
