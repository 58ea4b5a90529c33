package dev.windlass.engine.transport.ssh;

import com.jcraft.jsch.Session;
import dev.windlass.engine.transport.UnreachableException;
import dev.windlass.model.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A site's one SSH connection, made anew when it has broken. */
final class Connection implements AutoCloseable {
    /** Sites ban whoever keeps failing to log in. */
    private static final Duration AFTER_REFUSAL = Duration.ofMinutes(15);

    private static final long LONGEST_PAUSE_MILLIS = 15_000;

    private final Login login;
    private volatile @Nullable Session session;
    private volatile boolean closed;
    private @Nullable IOException trouble;
    private long notBefore;
    private long arrivalsThen;
    private long pause;

    Connection(Login login) {
        this.login = login;
    }

    synchronized Session session() throws IOException {
        Session present = session;
        if (closed) {
            throw new IOException("the site has been removed");
        }
        if (present != null && present.isConnected()) {
            return present;
        }
        long arrivals = login.questions().arrivals();
        if (trouble != null && System.nanoTime() - notBefore < 0 && arrivals == arrivalsThen) {
            throw new UnreachableException(Wording.cause(trouble), trouble);
        }
        arrivalsThen = arrivals;
        try {
            Session opened = login.open();
            session = opened;
            trouble = null;
            pause = 0;
            return opened;
        } catch (IOException e) {
            trouble = e instanceof UnreachableException ? e : new UnreachableException.Refusal(e);
            pause = Math.clamp(pause * 2, 250, LONGEST_PAUSE_MILLIS);
            notBefore = System.nanoTime()
                    + (e instanceof UnreachableException ? Duration.ofMillis(pause) : AFTER_REFUSAL).toNanos();
            throw new UnreachableException(Wording.cause(e), trouble);
        }
    }

    @Override
    public void close() {
        closed = true;
        Optional.ofNullable(session).ifPresent(Session::disconnect);
    }
}
