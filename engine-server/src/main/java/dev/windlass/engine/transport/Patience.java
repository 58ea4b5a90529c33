package dev.windlass.engine.transport;

import dev.windlass.model.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;

/** Waits out an unreachable site, and gives any other trouble three tries. */
public final class Patience {
    public static final int TRIES = 3;

    private Patience() {}

    public interface Step<T> {
        T get() throws IOException, InterruptedException;
    }

    /** {@code waiting} hears why, each time that it has to wait for the site. */
    public static <T> T with(Consumer<String> waiting, Step<T> step) throws IOException, InterruptedException {
        long pause = 200;
        for (int failures = 0; ; ) {
            try {
                return step.get();
            } catch (UnreachableException e) {
                waiting.accept(note(e));
                Thread.sleep(pause);
                pause = Math.min(pause * 2, 5000);
            } catch (IOException e) {
                if (++failures == TRIES) {
                    throw e;
                }
                Thread.sleep(Duration.ofSeconds(failures));
            }
        }
    }

    public static String note(IOException cause) {
        return "waiting, because " + Wording.cause(cause);
    }
}
